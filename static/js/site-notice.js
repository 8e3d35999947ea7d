// The operator's notice. A socket brings it at once; a page with none asks from time to time.

import { setText } from "./dom.js";

const ASK_MS = 30_000;
// A socket does not say who is watching, so asking now and then keeps him counted as online.
const ASK_BESIDE_A_SOCKET_MS = 240_000;
const SOCKET_LOST_MS = 20_000;
const READ_COOKIE = "notice_read";

const banner = document.querySelector(".site-notice");
const closer = banner.querySelector("button");
let askedAt = Date.now();
let heardAt = -Infinity;

const wasRead = (id) => closer && document.cookie.split("; ").includes(`${READ_COOKIE}=${id}`);

/** Takes an `id` and a `text`, or nothing when there is no notice. */
export function showSiteNotice(notice) {
  banner.hidden = !notice || wasRead(notice.id);
  if (!notice) return;
  banner.dataset.id = notice.id;
  setText(banner.querySelector("p"), notice.text);
}

/** The page's socket is alive. */
export function noteSocket() {
  heardAt = Date.now();
}

function wait() {
  if (Date.now() - heardAt > SOCKET_LOST_MS) return ASK_MS;
  return "signedIn" in banner.dataset ? ASK_BESIDE_A_SOCKET_MS : Infinity;
}

async function askIfDue() {
  if (document.hidden || !navigator.onLine || Date.now() - askedAt < wait()) return;
  askedAt = Date.now();
  try {
    const answer = await fetch(banner.dataset.address);
    if (answer.ok) showSiteNotice((await answer.json()).site_notice);
  } catch {
    // The site is away, perhaps for the very upgrade that the notice tells of. So it stays.
  }
}

closer?.addEventListener("click", () => {
  document.cookie = `${READ_COOKIE}=${banner.dataset.id}; path=/; samesite=lax`;
  banner.hidden = true;
});
document.addEventListener("visibilitychange", askIfDue);
setInterval(askIfDue, 1000);
