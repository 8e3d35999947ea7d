// The calls of a Touchline match, recomputed from the plans, the decisions and the seed.
// A win is `{side, call}`, or null for a plain spell.

import { OTHER, SIDES, bySide, sum } from "../common.js";
import { Draws, digestOf, sealOf } from "../draws.js";

export const CALLS = ["press", "keep", "counter"];
export const CALL_NAMES = { press: "Press", keep: "Keep ball", counter: "Counter" };
const BEATS = { press: "keep", keep: "counter", counter: "press" };

/** Every way in which the calls can fall. */
export const WINS = [null, ...SIDES.flatMap((side) => CALLS.map((call) => ({ side, call })))];

export function winOf(calls) {
  const side = SIDES.find((each) => BEATS[calls[each]] === calls[OTHER[each]]);
  return WINS.find((win) => win && win.side === side && win.call === calls[side]) ?? null;
}

const barredCall = (last, side) => (last && last.side !== side ? BEATS[last.call] : null);
export const allowedCalls = (last, side) => CALLS.filter((call) => call !== barredCall(last, side));

/** How the last spell's calls fell, read from what is barred now. */
export const winBehind = (barred) =>
  WINS.find((win) => SIDES.every((side) => barredCall(win, side) === barred[side]));

export const scoresChances = (win, side) => win?.side === side && win.call !== "keep";
export const losesGoals = (win, side) => win?.side === OTHER[side] && win.call !== "press";

/** A decision without its empty parts, which stand for changes that were taken back. */
export const said = (decision) =>
  Object.fromEntries(Object.entries(decision).filter(([, value]) => value && value.length !== 0));

function plannedCall(plan, side, spell, lead, last, draws) {
  const byLead = plan.calls[spell - 1];
  const reach = Math.floor(Object.keys(byLead).length / 2);
  const row = last ? (last.side === side ? 1 : 4) + CALLS.indexOf(last.call) : 0;
  const weights = byLead[Math.min(Math.max(lead, -reach), reach)][row];
  const weightOf = (call) => weights[CALLS.indexOf(call)];
  const allowed = allowedCalls(last, side);
  let ticket = draws.below(sum(allowed.map(weightOf)));
  return allowed.find((call) => (ticket -= weightOf(call)) < 0);
}

export class Calling {
  calls;
  win = null;
  #match;
  #digest;
  #tunables;

  constructor({ tunables }, match) {
    for (const side of SIDES) {
      if (sealOf(match.seed, { plan: match.plans[side], side }) !== match.setup.seals[side]) {
        throw new Error(`The ${side} side's plan is not the one that was sealed.`);
      }
    }
    this.#match = match;
    this.#digest = digestOf(match.setup);
    this.#tunables = tunables;
  }

  get barred() {
    return bySide((side) => barredCall(this.win, side));
  }

  draws(purpose) {
    return new Draws(this.#match.seed, { for: purpose, setup: this.#digest });
  }

  decision(side, spell) {
    return this.#match.decisions[side][spell] ?? {};
  }

  /** A spell's `calls_open` and `calls`, given the score before it. */
  call(spell, score) {
    const { first_call_ms: first, call_ms: later, turn_ms: turn } = this.#tunables;
    const { barred } = this;
    const own = bySide((side) => "call" in this.decision(side, spell));
    this.calls = bySide((side) => {
      if (own[side]) return this.#ownCall(side, spell);
      const [plan, lead] = [this.#match.plans[side], score[side] - score[OTHER[side]]];
      return plannedCall(plan, side, spell, lead, this.win, this.draws(`${side} call ${spell}`));
    });
    this.win = winOf(this.calls);
    const winner = this.win?.side ?? null;
    return [
      { type: "calls_open", duration: spell === 1 ? first : later, spell, barred },
      { type: "calls", duration: turn, spell, calls: this.calls, winner, own },
    ];
  }

  #ownCall(side, spell) {
    const { call } = this.decision(side, spell);
    if (allowedCalls(this.win, side).includes(call)) return call;
    throw new Error(`The ${side} side's call for spell ${spell} is not allowed.`);
  }
}
