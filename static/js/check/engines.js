// The engines that this browser can replay, by version and format. A released one never changes.

import { Draws } from "./draws.js";
import { pitchOdds, wheelOdds } from "./odds.js";
import { playPitch } from "./pitch.js";
import { playWheel } from "./wheel.js";

const ENGINES = {
  1: {
    wheel: { play: playWheel, odds: wheelOdds },
    pitch: { play: playPitch, odds: pitchOdds },
  },
};

/** Undefined for a match that only `ftbl verify` can check. */
export function engineFor({ engine, setup }) {
  return Number.isInteger(engine) ? ENGINES[engine]?.[setup.format] : undefined;
}

export function recompute(match) {
  // A missing tunable would otherwise turn into NaN somewhere, and might go unseen.
  const tunables = new Proxy(match.setup.tunables ?? {}, {
    get(stored, name) {
      if (!(name in stored)) throw new Error(`The setup lacks the tunable ${name}.`);
      return stored[name];
    },
  });
  return engineFor(match).play({ ...match.setup, tunables }, new Draws(match.seed, match.setup));
}

/** `[home, draw, away]` after one of the recomputed events. */
export function oddsAfter(match, event) {
  if (event.type !== "full_time") return engineFor(match).odds(match.setup, event);
  return ["home", null, "away"].map((side) => Number(event.winner === side));
}
