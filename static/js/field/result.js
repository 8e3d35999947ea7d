// Any manager can begin the next season. The others keep their result screens until they move on.

import { holdRedraws } from "../live/redraw.js";
import { manager } from "./dugout.js";

const offer = document.getElementById("next-season");
let showsResult = false; // of a season whose managers say when the next begins
let askedForMore = false;

export const isResultKept = () => !offer.hidden;

/** Call with each new board, before drawing it. */
export function keepResultIfOvertaken(board) {
  if (showsResult && board.stage !== "finished" && manager() && !askedForMore) {
    offer.hidden = false;
    holdRedraws(Infinity);
  }
  showsResult = board.awaits_play_again;
  askedForMore &&= showsResult;
}

document.addEventListener("choice:made", () => (askedForMore = showsResult));
