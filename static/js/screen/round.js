// A round on the big screen: one match on the stage, and every match's score beside it.

import { serverNow } from "../clock.js";
import { setAttribute, setText } from "../dom.js";
import { Stage } from "../stage/stage.js";
import { SIDES } from "../stage/story.js";
import { CELEBRATION, revealDelay } from "../stage/timing.js";
import { awaitsTheCaptain, choose, lastSeen } from "./director.js";

const stage = new Stage(document.getElementById("tv-stage"));
let matches = [];
let shown;
let since;

/** The stage names a side in many places. In all of them a person takes his club's place. */
function byPeople(match) {
  const named = (club) =>
    club.manager ? { ...club, name: club.manager, manager: club.name } : club;
  return { ...match, home: named(match.home), away: named(match.away) };
}

function cutTo(match) {
  if (match.id !== shown?.id) since = serverNow();
  shown = match;
  stage.show(byPeople(match));
}

/** Takes up a snapshot, a kick-off or the next round. The stage keeps its result meanwhile. */
export function load(newMatches, billing) {
  matches = newMatches.map((match) => ({ ...match, ...billing[match.id] }));
  const same = matches.find((match) => match.id === shown?.id && match.events.length);
  if (same) cutTo(same);
  else if (matches.some((match) => match.events.length)) shown = undefined;
}

export function push(event) {
  const match = matches.find(({ id }) => id === event.match);
  match.events.push(event);
  if (event.type === "full_time") match.status = "finished";
  if (match === shown) stage.push(event);
}

/** For how long the match on the stage has been over. With none, for ever. */
export function sinceTheWhistle() {
  const last = shown?.events.at(-1);
  return last?.type === "full_time" ? serverNow() - Date.parse(last.at) : Infinity;
}

/** Cuts to another match if it is time to, and brings the scores up to date. */
export function direct() {
  const now = serverNow();
  const played = matches.find((match) => match.events.length);
  const next = choose(matches, shown, since, now) ?? played;
  if (next && next !== shown) cutTo(next);
  const heading = document.querySelector("[data-round-on-stage]");
  if (heading && shown?.round) setText(heading, shown.round);
  for (const match of matches) showScore(match, now);
  for (const pool of document.querySelectorAll("[data-pool]"))
    pool.hidden = Number(pool.dataset.pool) !== shown?.id;
}

function showScore(match, now) {
  const tie = document.querySelector(`.tv-side [data-match="${match.id}"]`);
  const seen = lastSeen(match, now);
  if (!tie || !seen) return;
  // The stage may run a moment behind the clock, and its own score must not come first here.
  const score = match === shown ? stage.score : seen.score;
  const isFresh = now - Date.parse(seen.at) < revealDelay(seen) + CELEBRATION;
  SIDES.forEach((side, index) => {
    const line = tie.children[index];
    const penalties = seen.penalties ? ` (${seen.penalties[side]})` : "";
    setText(line.lastElementChild, `${score[side]}${match === shown ? "" : penalties}`);
    const hasScored = isFresh && seen.goal?.side === side && score[side] === seen.score[side];
    line.classList.toggle("has-scored", hasScored);
  });
  setAttribute(tie, "data-state", stateOf(match, seen, now));
}

function stateOf(match, seen, now) {
  if (seen.type === "full_time") return "over";
  if (match === shown) return "shown";
  return awaitsTheCaptain(match, now) ? "captain" : "live";
}
