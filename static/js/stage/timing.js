// When, within an event's animation, its result may be shown. All in milliseconds.

import { BALL_DROPS } from "./spin.js";

export const CAPTAIN_SPINS = 2200;
export const CELEBRATION = 2000;
export const SHOWDOWN = 1800;
// A last-spin goal is still being celebrated at the whistle.
export const AFTER_THE_WHISTLE = 700;

// Under Touchline the ball is already running when its spin begins, and drops this far through it.
const DROP_SHARE = 0.6;

// A move on the pitch is counted in beats: all of them, and the one that decides it.
const BEATS = {
  lost: { all: 3, decisive: 2 },
  cleared: { all: 5.5, decisive: 4 },
  missed: { all: 7.4, decisive: 5.8 },
  goal: { all: 11, decisive: 5.8 },
  penalty: { all: 5, decisive: 3 },
};

const beatsOf = (event) => BEATS[event.outcome ?? event.type];

export const beatLength = (event) => event.duration / beatsOf(event).all;

export function revealDelay(event) {
  if (event.type === "spin") return event.spell ? event.duration * DROP_SHARE : BALL_DROPS;
  if (event.type === "captain_spin") return CAPTAIN_SPINS + BALL_DROPS;
  return beatsOf(event) ? beatsOf(event).decisive * beatLength(event) : 0;
}
