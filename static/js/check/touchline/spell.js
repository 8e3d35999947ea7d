// One spell on the Pitch: the bars that the calls leave, and what may come of them.

import { barsFor } from "../attacks.js";
import { bySide, sum } from "../common.js";
import { COUNTERS, chancesFor, oneMore } from "../odds.js";
import { losesGoals, scoresChances } from "./calls.js";

export const SPELLS = 6;
// The odds count a spell with more goals, or a wider margin, as having this many.
const [MOST_GOALS, WIDEST_SWING] = [8, 4];

// The chance of each share of the counter that one spell may get.
const SHARES = new Map();
for (const counter of COUNTERS) {
  const [each, spare] = [Math.floor(counter / SPELLS), counter % SPELLS];
  [SPELLS - spare, spare].forEach((spells, more) => {
    SHARES.set(each + more, (SHARES.get(each + more) ?? 0) + spells / (SPELLS * COUNTERS.length));
  });
}

export class Spell {
  constructor({ tunables, handicap }, teams) {
    const half = Math.floor(handicap / 2);
    const lift = { home: handicap - half, away: -half };
    const lifted = bySide((side) => ({ ...teams[side], boost: teams[side].boost + lift[side] }));
    this.setup = { ...lifted, tunables };
    this.plain = bySide((side) => barsFor(this.setup, side));
    this.chances = bySide((side) => chancesFor(this.setup, side));
  }

  bars(side, win) {
    const { chances_shift: opening, clearing_shift: closing } = this.setup.tunables;
    const shift = scoresChances(win, side) ? -opening : losesGoals(win, side) ? closing : 0;
    const defence = Math.min(Math.max(this.plain[side].defence + shift, 1000), 18_000);
    return { ...this.plain[side], defence };
  }

  /** `[change in the home side's lead, chance]`. The clock stands in for the hidden counter. */
  swings(win, timeLeft = 1) {
    const { home, away } = bySide((side) => {
      const { lost, goal, shot } = this.chances[side];
      const eased = this.plain[side].defence - this.bars(side, win).defence;
      return Math.max(goal + ((((1 - lost) * shot) / 18) * eased) / 1000, 0);
    });
    const toCome = (home + away) * timeLeft;
    if (!toCome) return [[0, 1]];
    const goalFirst = toCome / (toCome + (this.chances.home.lost + this.chances.away.lost));
    return swingsFrom(goalFirst, home / (home + away));
  }
}

function swingsFrom(goalFirst, homeShare) {
  const shares = [...SHARES.keys()];
  let byShare = shares.map((share) =>
    Array.from({ length: share }).reduce((chance) => chance * (1 - goalFirst), SHARES.get(share)),
  );
  const found = Array(2 * WIDEST_SWING + 1).fill(0);
  let [homeGoals, untold] = [[1], 1];
  for (let goals = 0; goals <= MOST_GOALS; goals += 1) {
    const chance = goals < MOST_GOALS ? sum(byShare) : Math.max(untold, 0);
    untold -= chance;
    homeGoals.forEach((often, home) => {
      const swing = Math.min(Math.max(2 * home - goals, -WIDEST_SWING), WIDEST_SWING);
      found[swing + WIDEST_SWING] += chance * often;
    });
    byShare = byShare.map((each, at) => each * (goalFirst / (goals + 1)) * (shares[at] + goals));
    homeGoals = oneMore(homeGoals, homeShare);
  }
  return found.map((chance, at) => [at - WIDEST_SWING, chance]);
}
