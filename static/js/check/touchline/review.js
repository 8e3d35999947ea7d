// A result, split into the odds at kick-off, the calls and the ball, in thousandths of a point.

import { OTHER, sum } from "../common.js";
import { engineFor, oddsAfter } from "../engines.js";
import { leadOf } from "../odds.js";
import { CALLS, allowedCalls, winBehind, winOf } from "./calls.js";
import { weighted } from "./equilibrium.js";

const [WIN, DRAW] = [3000, 1000];
const FAIR_MARGIN = 0.02;

export function reviewOf(match, events, side) {
  const [{ setup }, engine, sign] = [match, engineFor(match), side === "home" ? 1 : -1];
  const level = setup.knockout ? (WIN * (1 + sign * engine.soundPlay(setup).levelWorth)) / 2 : DRAW;
  const points = (odds) => Math.floor(WIN * odds[1 - sign] + level * odds[1] + 0.500001);
  const winWith = (own, rival) => winOf({ [side]: own, [OTHER[side]]: rival });

  function spellOf(spell, before) {
    const [opened, called, ...played] = events.filter((event) => event.spell === spell);
    const [last, left] = [winBehind(opened.barred), events[0].spells - spell + 1];
    const [sound, lead] = [engine.soundPlay(setup, called), leadOf(called.score)];
    const [call, rival, { score }] = [called.calls[side], called.calls[OTHER[side]], played.at(-1)];
    const hadHeCalled = (other) => {
      const win = winWith(other, rival);
      const expected = points(sound.afterCalls(left, lead, win));
      const scored = engine.scoreWith(events, spell, win);
      return { call: other, winner: win?.side ?? null, expected, score: scored };
    };
    const payoff = (own) => {
      const ends = CALLS.map((his) => sound.worth(sound.afterCalls(left, lead, winWith(own, his))));
      return sign * weighted(ends, sound.stage(left, lead, last)[OTHER[side]]);
    };
    const [allowed, made] = [allowedCalls(last, side), hadHeCalled(call).expected];
    const after = points(sound.beforeCalls(left - 1, leadOf(score), winWith(call, rival)));
    const nearTheBest = payoff(call) >= Math.max(...allowed.map(payoff)) - FAIR_MARGIN;
    return {
      ...{ spell, call, rival, winner: called.winner, own: called.own[side] },
      ...{ calls: made - before, ball: after - made, after, score },
      fair: nearTheBest || called.winner === side,
      others: allowed.filter((other) => other !== call).map(hadHeCalled),
    };
  }

  const [expected, won] = [events[0], events.at(-1)].map((each) => points(oddsAfter(match, each)));
  const spells = [];
  while (spells.length < events[0].spells) {
    spells.push(spellOf(spells.length + 1, spells.at(-1)?.after ?? expected));
  }
  const swings = spells.map(({ calls, ball }) => Math.abs(calls + ball));
  const decider = won - spells.at(-1).after;
  return {
    ...{ points: won, expected, decider, spells },
    calls: sum(spells.map(({ calls }) => calls)),
    ball: sum(spells.map(({ ball }) => ball)) + decider,
    turning_point: swings.indexOf(Math.max(...swings)) + 1,
  };
}
