// A phone at a party. While its own match is on, it is the stage's call pad. The rest of the time
// it shows what the server draws, fetched again whenever the league's board changes.

import { serverNow } from "../clock.js";
import "../live/choices.js";
import { redraw } from "../live/redraw.js";
import { followRoom } from "../live/room.js";
import { Stage } from "../stage/stage.js";
import { showTimes } from "../times.js";

const ON_RESULT_MS = 3000; // the last goal is still being cheered when the round ends
const BUZZ_MS = 60;
const CLAIM_CHECK_MS = 1000;

const controller = document.getElementById("controller");
const pad = document.getElementById("pad");
const menu = document.getElementById("menu");
const stage = new Stage(pad);

let matches = [];
let shown = null;
let putAway;

const briefings = () => JSON.parse(document.getElementById("briefings").textContent);

function showOwnMatch() {
  const own = briefings();
  const match = matches.find(({ id, events }) => id in own && events.length);
  if (!match) {
    if (shown) putAway ??= setTimeout(() => showPad(null), ON_RESULT_MS);
  } else if (match.id === shown?.id) {
    // After a break in the connection, which brings the whole match again.
    for (const event of match.events) stage.push(event);
    shown = match;
  } else {
    showPad(match);
    stage.show(match, own[match.id]);
  }
}

function showPad(match) {
  clearTimeout(putAway);
  [shown, putAway] = [match, undefined];
  pad.hidden = !match;
  if (match) menu.open = false;
}

function onBoard(board, list) {
  matches = list ?? matches;
  showOwnMatch();
  redraw();
}

function onEvent(event) {
  matches.find(({ id }) => id === event.match).events.push(event);
  if (event.match !== shown?.id) return;
  stage.push(event);
  // His eyes are on the television. Browsers allow a buzz only once the page has been touched.
  if (event.type === "calls_open" && navigator.userActivation?.hasBeenActive)
    navigator.vibrate?.(BUZZ_MS);
}

function onMarks({ status }) {
  const fresh = new DOMParser().parseFromString(status, "text/html");
  const kickOff = fresh.querySelector("time[data-countdown]");
  if (kickOff) document.querySelector("#desk time[data-countdown]")?.replaceWith(kickOff);
  showTimes();
}

/** Whoever has asked for the lead takes it once the time to answer is up. */
function collectLead() {
  const claim = document.querySelector("form[data-send-at]");
  if (claim && Date.parse(claim.dataset.sendAt) <= serverNow()) claim.requestSubmit();
}

document.addEventListener("redrawn", showOwnMatch);
menu.addEventListener("choice:saved", () => (menu.open = false));
setInterval(collectLead, CLAIM_CHECK_MS);
followRoom(controller.dataset.socket, {
  what: "party",
  regions: ["seat", "menu", "claim", "desk"],
  onBoard,
  onEvent,
  onMarks,
});
