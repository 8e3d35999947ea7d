// The champions take the stage when the season's last result has been taken in.

import { setText } from "../dom.js";

const game = document.getElementById("game");
const toggle = document.getElementById("finale-toggle");
let crowning = null;

function showChampions(shown) {
  clearTimeout(crowning);
  game.classList.toggle("crowned", shown);
  setText(toggle, shown ? "Last match" : "The champions");
}

/** Call with each new board. `wait` is how long the stage keeps what it has, in milliseconds. */
export function crown(isOver, wait) {
  if (isOver === !toggle.hidden) return;
  toggle.hidden = !isOver;
  showChampions(false);
  if (isOver) crowning = setTimeout(() => showChampions(true), wait);
}

toggle.addEventListener("click", () => showChampions(!game.classList.contains("crowned")));
// Somebody who is looking into the review is left to it.
document.getElementById("screen").addEventListener("click", ({ target }) => {
  if (target.closest(".review")) clearTimeout(crowning);
});
