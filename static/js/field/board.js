// The shared panels, and the marks that make them one viewer's own.

import { html, setText } from "../dom.js";
import { scoreline } from "../stage/story.js";
import { showTimes } from "../times.js";
import { centre, isInSight, showCurrentRound } from "./panes.js";
import { showPlace } from "./place.js";

const GOAL_FLASH_MS = 2000;

const drawn = {};
let shownRow;
const all = (selector) => document.querySelectorAll(selector);
const star = () =>
  html("span", { class: "badge good", role: "img", "aria-label": "Your club" }, "★");

/** Only a panel that has changed is redrawn, so the rest keep their focus and their scroll. */
export function drawPanels(panels) {
  for (const [name, markup] of Object.entries(panels)) {
    if (drawn[name] === markup) continue;
    const panel = document.querySelector(`[data-panel="${name}"]`);
    const focused = panel.contains(document.activeElement) && panel !== document.activeElement;
    panel.innerHTML = drawn[name] = markup;
    if (focused) panel.closest(".pane")?.focus({ preventScroll: true });
    if (name === "schedule") showCurrentRound();
  }
  showTimes();
}

export function markClubs({ club, next }) {
  for (const fixture of all("#schedule li")) {
    fixture.classList.toggle("mine", [fixture.dataset.home, fixture.dataset.away].includes(club));
  }
  for (const row of all("[data-club]")) row.classList.toggle("mine", row.dataset.club === club);
  for (const row of all("#table tr[data-club]")) {
    const turn = ["next", "then"][next.indexOf(row.dataset.club)];
    row.querySelector(".badge")?.remove();
    if (row.dataset.club === club) row.querySelector("a").append(star());
    else if (turn) row.querySelector("a").append(html("span", { class: "badge" }, turn));
  }
  markAwaited(club);
  showPlace();
  showOwnRow();
}

/** "Waiting for you and Highmarsh": the viewer comes first, where a long name cannot cut him off. */
export function markAwaited(club) {
  const own = document.querySelector(`[data-awaited="${club}"]`);
  if (!own) return;
  const first = own.parentElement.firstElementChild;
  setText(own, first.textContent);
  own.dataset.awaited = first.dataset.awaited;
  setText(first, "you");
  first.dataset.awaited = club;
}

/** In a long table, bring the viewer's club into view, once for each drawing of it. */
function showOwnRow() {
  const row = [...all("#table .mine")].at(-1);
  if (row && row !== shownRow && !isInSight(row)) centre(row);
  shownRow = row;
}

export function ownMatch() {
  return Number(document.querySelector("#schedule .current .mine")?.dataset.matchId);
}

/** Which side of the match on the stage is the viewer's, if either is. */
export function ownSide(match, club) {
  const fixture = document.querySelector(`#schedule [data-match-id="${match}"]`);
  return ["home", "away"].find((side) => fixture && fixture.dataset[side] === club);
}

/** A tie's two lines are the home side's and then the away side's. */
function tickBracket(broadcast) {
  for (const tie of all("#table [data-tie]")) {
    const score = broadcast.seen(Number(tie.dataset.tie))?.score;
    const [home, away] = tie.querySelectorAll("p > b");
    if (!score) continue;
    setText(home, score.home);
    setText(away, score.away);
  }
}

export function tickScores(broadcast) {
  tickBracket(broadcast);
  for (const fixture of all("#schedule [data-match]")) {
    const id = Number(fixture.dataset.match);
    const seen = broadcast.seen(id);
    fixture.setAttribute("aria-pressed", id === broadcast.watching);
    fixture.disabled = Boolean(broadcast.calledMatch) && id !== broadcast.watching;
    if (!seen) continue;
    const score = fixture.querySelector(".fixture-score");
    const text = scoreline(seen.score);
    if (fixture.dataset.status && score.textContent !== text) {
      // Not `animate`: with its background animated, a score crashes Chromium's tab at full time.
      score.classList.add("goal");
      setTimeout(() => score.classList.remove("goal"), GOAL_FLASH_MS);
    }
    fixture.dataset.status = seen.status;
    setText(score, text);
  }
}
