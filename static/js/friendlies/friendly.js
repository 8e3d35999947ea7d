// A friendly: the stage follows the socket, and the panel beside it is fetched when things change.

import { wordFor } from "../check/keepsake.js";
import "../field/onward.js";
import "../live/choices.js";
import { redraw } from "../live/redraw.js";
import { ask } from "../live/requests.js";
import { followRoom } from "../live/room.js";
import { Stage } from "../stage/stage.js";

const page = document.getElementById("friendly");
const stage = new Stage(page.querySelector(".stage"), {
  commentary: document.getElementById("commentary"),
});

let shown;

const briefing = () => JSON.parse(document.getElementById("briefings").textContent)[shown] ?? {};

/** The word goes only once the commitment has been seen, which is what makes it worth having. */
function sendWord() {
  const wanted = page.querySelector("[data-word-url]");
  if (!wanted) return;
  const { wordUrl, match, commitment } = wanted.dataset;
  const body = new URLSearchParams({ word: wordFor(match, commitment) });
  ask(wordUrl, { body, isWanted: () => wanted.isConnected });
}

function onBoard(_, matches) {
  if (matches) {
    // The calls are at the foot of the first screen, wherever he had scrolled to.
    if (matches[0].status === "live" && matches[0].events.length === 1) scrollTo({ top: 0 });
    shown = matches[0].id;
    stage.show(matches[0], briefing());
  }
  redraw();
}

function onEvent(event) {
  stage.push(event);
  if (event.type === "full_time") redraw();
}

document.addEventListener("redrawn", sendWord);
document.addEventListener("redrawn", () => stage.brief(briefing()));
sendWord();
followRoom(page.dataset.socket, {
  what: "friendly",
  regions: ["who", "friendly-panel"],
  onBoard,
  onEvent,
});
