// Sound play and its odds, `[home, draw, away]`, by backward induction.
// A lead is the home side's, and `left` counts the spell in hand.

import { SIDES } from "../common.js";
import { CALLS, WINS, allowedCalls, winOf } from "./calls.js";
import { solve, weighted } from "./equilibrium.js";

/** Odds, mixed by their chances: `[[odds, chance], ...]`. */
const mixed = (parts) =>
  [0, 1, 2].map((at) =>
    weighted(
      parts.map(([odds]) => odds[at]),
      parts.map(([, chance]) => chance),
    ),
  );

export class SoundPlay {
  #known = new Map();

  /**
   * `swings(left, win)` gives `[change in the lead, chance]` pairs. A lead above `safe(left)` counts
   * as a win, and `levelWorth` is the home side's payoff for a level match.
   */
  constructor(swings, safe, levelWorth) {
    Object.assign(this, { swings, safe, levelWorth });
  }

  worth([home, draw, away]) {
    return home - away + draw * this.levelWorth;
  }

  beforeCalls(left, lead, last) {
    if (left && Math.abs(lead) <= this.safe(left)) return this.stage(left, lead, last).odds;
    return [lead > 0, lead === 0, lead < 0].map(Number);
  }

  afterCalls(left, lead, win) {
    const work = () => this.afterSwings(this.swings(left, win), left - 1, lead, win);
    return this.#once(["called", left, lead, WINS.indexOf(win)], work);
  }

  afterSwings(swings, left, lead, win) {
    return mixed(swings.map(([by, chance]) => [this.beforeCalls(left, lead + by, win), chance]));
  }

  /** `{odds, home, away}`: with how often each side should make each call. */
  stage(left, lead, last) {
    return this.#once(["open", left, lead, WINS.indexOf(last)], () => {
      const [rows, columns] = SIDES.map((side) => allowedCalls(last, side));
      const ends = rows.map((home) =>
        columns.map((away) => this.afterCalls(left, lead, winOf({ home, away }))),
      );
      const [down, across] = solve(ends.map((row) => row.map((odds) => this.worth(odds))));
      const parts = ends.flatMap((row, i) => row.map((odds, j) => [odds, down[i] * across[j]]));
      const byCall = (allowed, mix) => CALLS.map((call) => mix[allowed.indexOf(call)] ?? 0);
      return { odds: mixed(parts), home: byCall(rows, down), away: byCall(columns, across) };
    });
  }

  #once(parts, work) {
    const key = parts.join();
    if (!this.#known.has(key)) this.#known.set(key, work());
    return this.#known.get(key);
  }
}

/** Keep the latest few results of `work`, since every event of a match asks for the same. */
export function remembering(work) {
  const known = new Map();
  return (...given) => {
    const key = JSON.stringify(given);
    if (known.size > 20) known.clear();
    if (!known.has(key)) known.set(key, work(...given));
    return known.get(key);
  };
}
