// The run of play of a Pitch match, recomputed from the rules. Scores and bars are in thousandths.

import { OTHER, forwards, goalBy, picked, sum } from "./common.js";

const weigh = (weight, amount) => Math.floor((weight * amount) / 1000);

function linesOf(setup, side) {
  const { morale_weight: moraleWeight, home_bonus: homeBonus } = setup.tunables;
  const team = setup[side];
  const lift = moraleWeight * (team.morale - 9) + 100 * team.boost;
  const line = (players) =>
    Math.floor((180 * sum(players.map(({ strength }) => strength))) / players.length) +
    lift +
    (side === "home" ? homeBonus : 0);
  return {
    defence: line(picked(team, "goalkeeper", "defender")),
    midfield: line(picked(team, "midfielder")),
    attack: line(forwards(team)),
  };
}

export function barsFor(setup, side) {
  const { tunables } = setup;
  const [own, theirs] = [linesOf(setup, side), linesOf(setup, OTHER[side])];
  const ours = (position) => picked(setup[side], position).length;
  const against = (position) => picked(setup[OTHER[side]], position).length;
  const midfield =
    tunables.midfield_bar +
    weigh(tunables.midfield_weight, theirs.midfield - own.midfield) +
    tunables.spare_midfielder * (against("midfielder") - ours("midfielder"));
  const base =
    tunables.defence_bar +
    weigh(tunables.defence_weight, theirs.defence - 10_000) -
    weigh(tunables.attack_weight, own.attack - 10_000);
  const spare = against("defender") - 4 - (ours("attacker") - 2);
  const defence = base + weigh(tunables.spare_defender * spare, 18_500 - base);
  const limit = (bar) => Math.min(Math.max(bar, tunables.lowest_bar), tunables.highest_bar);
  return { midfield: limit(midfield), defence: limit(defence) };
}

function duel(zone, players, opponents, thousandths, close, draws) {
  const [player, opponent] = [draws.pick(players), draws.pick(opponents)];
  const bar = Math.floor(thousandths / 1000) + (draws.below(1000) < thousandths % 1000 ? 1 : 0);
  const roll = 1 + draws.below(18);
  const edge = player.strength - opponent.strength;
  const tackle = roll === bar;
  let won = roll > bar;
  if (tackle) won = Math.abs(edge) <= close ? draws.below(2) === 0 : edge > 0;
  return { zone, player: player.number, opponent: opponent.number, roll, bar, tackle, won };
}

export function attack(setup, side, bars, draws) {
  const [team, rival, steps] = [setup[side], setup[OTHER[side]], []];
  const getsPast = (zone, players, position) => {
    const close = setup.tunables.close_tackle;
    steps.push(duel(zone, players, picked(rival, position), bars[zone], close, draws));
    return steps.at(-1).won;
  };
  if (!getsPast("midfield", picked(team, "midfielder"), "midfielder")) {
    return { side, steps, outcome: "lost" };
  }
  if (!getsPast("defence", forwards(team), "defender")) return { side, steps, outcome: "cleared" };
  const shooter = draws.pick(forwards(team));
  const roll = 1 + draws.below(99);
  const won = shooter.strength > roll;
  const [player, opponent] = [shooter.number, picked(rival, "goalkeeper")[0].number];
  steps.push({ zone: "shot", player, opponent, roll, bar: shooter.strength, tackle: false, won });
  if (!won) return { side, steps, outcome: "missed" };
  return { side, steps, outcome: "goal", goal: goalBy(side, shooter) };
}

export function runOfPlay(setup, bars, draws) {
  const attacks = [];
  for (let counter = 8 + draws.below(13); counter > 0;) {
    const side = draws.pick(["home", "away"]);
    attacks.push(attack(setup, side, bars[side], draws));
    if (attacks.at(-1).outcome === "lost") counter -= 1;
  }
  return attacks;
}
