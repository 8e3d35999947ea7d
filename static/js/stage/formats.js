// How the stage presents each format. One that is not listed gets the scoreboard and commentary.

import { elevenAfter } from "./elevens.js";
import { PITCH_HINTS, PLAIN_HINTS, WHEEL_HINTS } from "./hints.js";
import { PitchShow } from "./pitch-show.js";
import { WheelShow } from "./wheel-show.js";

class PlainShow {
  #tally;

  constructor({ tally }) {
    this.#tally = tally;
  }

  load() {
    this.#tally.replaceChildren();
  }

  update() {}

  draw() {
    return "calm";
  }
}

const PLAIN = {
  Show: PlainShow,
  hints: PLAIN_HINTS,
  decider: "Level",
  introduce: (match, side, events) => elevenAfter(match, side, events).formation,
};

const FORMATS = {
  wheel: {
    Show: WheelShow,
    hints: WHEEL_HINTS,
    decider: "Sudden death",
    introduce: ({ setup }, side) => `Rating ${Math.round(setup[`${side}_rating`] / 10)}`,
  },
  pitch: { ...PLAIN, Show: PitchShow, hints: PITCH_HINTS, decider: "Penalties" },
};

export const formatOf = (match) => FORMATS[match.format] ?? PLAIN;
