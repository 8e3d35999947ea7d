// Keeping the screen awake.
//
// The Wake Lock API exists only in a secure context, and a party is on plain HTTP. There Chromium
// and Firefox still stay awake for a live video on a visible page, however small and silent, as
// they would for a video call. WebKit wants a video with sound, so its viewer is told instead.

import { html } from "../dom.js";

const CHECK_MS = 30_000;
// Every browser on iOS is WebKit too, and says so here.
const isWebKit = navigator.vendor.startsWith("Apple");

const canvas = html("canvas", { width: 2, height: 2 });
let lock;
let video;

async function holdsWakeLock() {
  if (!lock || lock.released)
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
  return Boolean(lock);
}

async function playsVideo() {
  if (isWebKit || !canvas.captureStream) return false;
  const paint = canvas.getContext("2d"); // Firefox captures nothing from a canvas without one.
  video ??= Object.assign(document.body.appendChild(html("video", { class: "keep-awake" })), {
    muted: true,
    ariaHidden: "true",
    srcObject: canvas.captureStream(),
  });
  const playing = video.play();
  paint.fillRect(0, 0, 2, 2); // A stream does not start until it has a frame.
  return playing.then(
    () => true,
    () => false,
  );
}

/** `report(isAwake)` follows each try. A browser lets go whenever the page is hidden. */
export function keepAwake(report) {
  async function check() {
    if (!document.hidden) report((await holdsWakeLock()) || (await playsVideo()));
  }
  document.addEventListener("visibilitychange", check);
  document.addEventListener("click", check);
  setInterval(check, CHECK_MS);
  check();
}
