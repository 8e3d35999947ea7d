// An invite or a challenge. Its reader is not yet in the room and can have no socket, so the page
// asks again from time to time, less often the longer it is left open.

import { endPage, keepFresh, redraw } from "./redraw.js";

const FIRST_WAIT_MS = 3000;
const LONGEST_WAIT_MS = 60_000;

const { heading, text } = document.getElementById("when-gone").dataset;

function askAfter(wait) {
  setTimeout(() => {
    if (!document.hidden) redraw();
    askAfter(Math.min(wait * 1.2, LONGEST_WAIT_MS));
  }, wait);
}

keepFresh({ regions: ["who", "main"], onRefused: () => endPage(heading, text) });
document.addEventListener("visibilitychange", () => redraw());
askAfter(FIRST_WAIT_MS);
