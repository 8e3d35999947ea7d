// The engines that this browser can replay, by version, rules and format.
// A released one never changes.

import { Draws } from "./draws.js";
import { pitchOdds, wheelOdds } from "./odds.js";
import { playPitch } from "./pitch.js";
import { touchlinePitch } from "./touchline/pitch.js";
import { touchlineWheel } from "./touchline/wheel.js";
import { playWheel } from "./wheel.js";

const standard = (play, odds) => ({
  play: (setup, match) => play(setup, new Draws(match.seed, match.setup)),
  odds,
});

const ENGINES = {
  1: {
    standard: { wheel: standard(playWheel, wheelOdds), pitch: standard(playPitch, pitchOdds) },
    touchline: { wheel: touchlineWheel, pitch: touchlinePitch },
  },
};

/** Of a match or its setup. Those from before there was a choice name none. */
export const rulesOf = ({ rules = "standard" }) => rules;

/** Undefined for a match that only `ftbl verify` can check. */
export function engineFor({ engine, setup }) {
  return Number.isInteger(engine) ? ENGINES[engine]?.[rulesOf(setup)]?.[setup.format] : undefined;
}

export function recompute(match) {
  // A missing tunable would otherwise turn into NaN somewhere, and might go unseen.
  const tunables = new Proxy(match.setup.tunables ?? {}, {
    get(stored, name) {
      if (!(name in stored)) throw new Error(`The setup lacks the tunable ${name}.`);
      return stored[name];
    },
  });
  return engineFor(match).play({ ...match.setup, tunables }, match);
}

/** `[home, draw, away]` after one of the recomputed events. */
export function oddsAfter(match, event) {
  if (event.type !== "full_time") return engineFor(match).odds(match.setup, event);
  return ["home", null, "away"].map((side) => Number(event.winner === side));
}
