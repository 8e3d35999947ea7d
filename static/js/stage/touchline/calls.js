// The three calls: what each beats, what winning with it does, and how it is written and drawn.

import { svg } from "../../dom.js";
import { CHANCE_COLOURS, GOAL_COLOURS, other } from "../story.js";
import { isGoalkeeper } from "../wheel.js";

export const CALLS = {
  press: {
    name: "Press",
    beats: "keep",
    attacks: true,
    icon: "M4 5l7 7-7 7M13 5l7 7-7 7",
  },
  keep: {
    name: "Keep ball",
    beats: "counter",
    defends: true,
    icon: "M12 2.5l8 3v6c0 5-3.4 8.4-8 10-4.6-1.6-8-5-8-10v-6zM9.5 11.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  },
  counter: {
    name: "Counter",
    beats: "press",
    attacks: true,
    defends: true,
    icon: "M13.5 2 4.5 13.5h6.5L10.5 22l9-11.5H13z",
  },
};

// `ours` and `theirs` are "your" and "their", one way round or the other.
const EFFECTS = {
  wheel: {
    attacks: (ours) => `${ours} chances score`,
    defends: (ours, theirs) => `${theirs} goals are cleared`,
  },
  pitch: {
    attacks: (ours) => `${ours} attacks bite`,
    defends: (ours) => `${ours} defence tightens`,
  },
};

const capitalise = (text) => text[0].toUpperCase() + text.slice(1);

export const isTouchline = (match) => match.rules === "touchline";
export const nameOf = (call) => CALLS[call].name;

/** With `barred` out of the rival's reach, nothing can beat this call. */
export const safeAgainst = (barred) => CALLS[barred]?.beats;

/** Whether a person made this side's call, rather than the assistant or a robot. */
export const calledInPerson = (event, side) => Boolean(event.own?.[side]);

export const FATE_MARKS = { won: "✓", lost: "✕", level: "=" };
export const fateOf = ({ winner }, side) =>
  ({ [side]: "won", [other(side)]: "lost" })[winner] ?? "level";

/** "Press beats Keep ball", from a `calls` event. */
export function outcomeOf({ calls, winner }) {
  if (!winner) return `Both called ${nameOf(calls.home)}`;
  return `${nameOf(calls[winner])} beats ${nameOf(calls[other(winner)])}`;
}

/** What winning with a call does, in the winner's words or, if not `won`, the loser's. */
export function effectOf(call, format, won = true) {
  const owners = won ? ["your", "their"] : ["their", "your"];
  const effects = Object.entries(EFFECTS[format]).filter(([kind]) => CALLS[call][kind]);
  return capitalise(effects.map(([, words]) => words(...owners)).join(", "));
}

/** "lit" for a chance that now scores, "shut" for a goal that is now cleared, or else "". */
export function sectorState(sector, { calls, winner } = {}) {
  if (!winner) return "";
  const { attacks, defends } = CALLS[calls[winner]];
  if (attacks && sector.colour === CHANCE_COLOURS[winner] && !isGoalkeeper(sector)) return "lit";
  return defends && sector.colour === GOAL_COLOURS[other(winner)] ? "shut" : "";
}

/** Whether a ball in this sector is a goal for `side`, given its state. */
export function scoresFor(side, colour, state) {
  return state === "lit"
    ? colour === CHANCE_COLOURS[side]
    : colour === GOAL_COLOURS[side] && state !== "shut";
}

export function drawCallIcon(call) {
  return svg(
    "svg",
    { class: "call-icon", "data-call": call, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: CALLS[call].icon }),
  );
}
