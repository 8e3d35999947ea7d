// The big screen. One socket feeds it, and nobody need ever touch it.

import { setAttribute } from "../dom.js";
import { redraw } from "../live/redraw.js";
import { followRoom } from "../live/room.js";
import { showTimes } from "../times.js";
import { keepAwake } from "./awake.js";
import { drawMarks, drawPanels } from "./panels.js";
import * as round from "./round.js";

const TICK_MS = 200;
const RESULT_MS = 4000; // for which a round's last result keeps the stage
const POINTER_MS = 3000;

const tv = document.getElementById("main");
const fullScreen = document.getElementById("full-screen");
let { scene } = tv.dataset;
let marks;
let hidePointer;

function tick() {
  round.direct();
  const lingers = tv.dataset.scene === "play" && round.sinceTheWhistle() < RESULT_MS;
  if (!lingers) setAttribute(tv, "data-scene", scene);
  showTimes();
}

function onMarks(newMarks) {
  drawMarks((marks = newMarks));
}

function onBoard(board, matches) {
  drawPanels(board.panels);
  drawMarks(marks);
  if (matches) round.load(matches, board.billing);
  ({ scene } = board);
  tick();
  // How to join a party depends on the address that this screen uses, so no board can hold it.
  if ("party" in tv.dataset) redraw();
}

/** The few controls show only while somebody is moving a pointer. */
function showPointer() {
  tv.classList.add("has-pointer");
  clearTimeout(hidePointer);
  hidePointer = setTimeout(() => tv.classList.remove("has-pointer"), POINTER_MS);
}

fullScreen.hidden = !document.fullscreenEnabled;
fullScreen.addEventListener("click", () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen(),
);
document.addEventListener("pointermove", showPointer);
const notice = document.getElementById("may-sleep");
keepAwake((isAwake) => (notice.hidden = isAwake));
setInterval(tick, TICK_MS);
followRoom(tv.dataset.socket, {
  what: "league",
  regions: ["tv-name", "tv-corner", "tv-party"],
  onMarks,
  onBoard,
  onEvent: round.push,
});
