// A league's lobby. A manager is sent the others' seats, and fetches only what is his own.

import "../live/league-page.js";
import { morph } from "../live/morph.js";
import { reload } from "../live/redraw.js";
import { showChat } from "./chat.js";

let seats;

function showSeats() {
  if (!seats || !document.getElementById("room").dataset.own) return;
  const fresh = new DOMParser().parseFromString(seats, "text/html").body.firstElementChild;
  morph(document.getElementById("seat-list"), fresh, (element) => element.matches(".own"));
}

document.addEventListener("chat", ({ detail }) => showChat(detail));
document.addEventListener("marks", ({ detail }) => {
  if (detail.started) reload();
  seats = detail.seats;
  showSeats();
});
document.addEventListener("redrawn", showSeats); // The fetch may be older than the last marks.
