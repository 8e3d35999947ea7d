// A Pitch match, recomputed from the rules: cup ties, penalties and the clock.

import { barsFor, runOfPlay } from "./attacks.js";
import { OTHER, leader, scoreOf, sum, timeline } from "./common.js";

export const BEATS = { lost: 3, cleared: 5, missed: 7, goal: 11 };
const TRIES = 200;

export function shootOut(setup, draws) {
  const [taken, penalties, kicks] = [{ home: 0, away: 0 }, { home: 0, away: 0 }, []];
  const beaten = (side) =>
    penalties[side] + Math.max(5, taken.home) - taken[side] < penalties[OTHER[side]];
  for (let side = "home"; !beaten("home") && !beaten("away"); side = OTHER[side]) {
    const takers = [...setup[side].players].sort(
      (a, b) => b.strength - a.strength || b.number - a.number,
    );
    const player = takers[taken[side] % takers.length].number;
    const scored = draws.below(1000) < setup.tunables.penalty_chance;
    taken[side] += 1;
    if (scored) penalties[side] += 1;
    kicks.push({ side, player, scored, taken: { ...taken }, penalties: { ...penalties } });
  }
  return kicks;
}

function bySkill(setup, bars, draws) {
  const attacks = runOfPlay(setup, bars, draws);
  const winner = leader(scoreOf(attacks));
  if (winner || !setup.knockout) return { attacks, kicks: [], result: { winner } };
  const kicks = shootOut(setup, draws);
  const { penalties } = kicks.at(-1);
  return { attacks, kicks, result: { winner: leader(penalties), penalties } };
}

function byRank(setup, bars, draws) {
  const [times, outOf] = setup.home_through;
  const winner = draws.below(outOf) < times ? "home" : "away";
  const shut = (side) => ({ ...bars[side], defence: 19_000 });
  const level = { home: shut("home"), away: shut("away") };
  for (let tries = 0; ; tries += 1) {
    const story = bySkill(setup, tries < TRIES ? bars : level, draws);
    if (story.result.winner === winner) return story;
  }
}

/** Fit attacks into some minutes of the match, which take `length` milliseconds to show. */
export function onTheClock(attacks, beats, firstMinute, minutes, length) {
  const total = sum(beats);
  return attacks.map((attack, index) => {
    const [from, to] = [sum(beats.slice(0, index)), sum(beats.slice(0, index + 1))];
    return {
      type: "attack",
      ...attack,
      minute: firstMinute + Math.max(Math.floor((minutes * to) / total), 1),
      duration: Math.floor((length * to) / total) - Math.floor((length * from) / total),
    };
  });
}

export function playPitch(setup, draws) {
  const { tunables } = setup;
  const bars = { home: barsFor(setup, "home"), away: barsFor(setup, "away") };
  const { attacks, kicks, result } = (setup.home_through ? byRank : bySkill)(setup, bars, draws);
  const beats = attacks.map(({ outcome }) => BEATS[outcome] + draws.below(3));
  const split = beats.findIndex((_, index) => 2 * sum(beats.slice(0, index + 1)) > sum(beats));
  return timeline([
    { type: "kick_off", duration: tunables.kick_off_ms, minute: 0 },
    ...onTheClock(attacks.slice(0, split), beats.slice(0, split), 0, 45, tunables.half_ms),
    { type: "half_time", duration: tunables.half_time_ms, minute: 45 },
    ...onTheClock(attacks.slice(split), beats.slice(split), 45, 45, tunables.half_ms),
    ...kicks.map((kick) => ({
      type: "penalty",
      duration: tunables.penalty_ms,
      minute: 90,
      ...kick,
    })),
    { type: "full_time", duration: 0, minute: 90, ...result },
  ]);
}
