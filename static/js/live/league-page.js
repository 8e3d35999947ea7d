// Any page of a league but its Game Field. It is fetched again when its stamp has changed, and
// the room's chat and marks are sent on to the document as "chat" and "marks".

import { followLeague } from "./league.js";
import { redraw } from "./redraw.js";

const REST_MS = 1000; // between fetches, however fast the league changes

const room = document.getElementById("room");
let latest = room.dataset.stamp;
let checkedAt = -Infinity;
let timer;

function check() {
  checkedAt = performance.now();
  redraw(() => latest !== room.dataset.stamp);
}

function onMarks(marks) {
  document.dispatchEvent(new CustomEvent("marks", { detail: marks }));
  latest = marks.stamps?.[room.dataset.own] ?? marks.stamp;
  clearTimeout(timer);
  if (latest !== room.dataset.stamp)
    timer = setTimeout(check, checkedAt + REST_MS - performance.now());
}

function onChat(lines) {
  document.dispatchEvent(new CustomEvent("chat", { detail: lines }));
  // Settings lists the lines too, but draws them on the server.
  const listed = () => document.querySelector("[data-chat-ids]")?.dataset.chatIds.trim();
  const ids = lines.map((line) => line.id).reverse();
  if (listed() !== undefined) redraw(() => listed() !== ids.join(" "));
}

followLeague(room.dataset.socket, {
  address: document.querySelector("[data-page-address]")?.dataset.pageAddress,
  regions: ["room", "who", "main"],
  onMarks,
  onChat,
});
