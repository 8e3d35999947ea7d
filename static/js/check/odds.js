// The odds that engine 1 publishes with each event, as `[home, draw, away]`.

import { barsFor } from "./attacks.js";
import { OTHER, forwards, picked, sum } from "./common.js";
import { countSectors } from "./wheel.js";

const NEGLIGIBLE = 1e-10;
export const COUNTERS = Array.from({ length: 13 }, (_, index) => 8 + index);

const mean = (numbers) => sum(numbers) / numbers.length;
const scaled = (odds) => odds.map((chance) => chance / sum(odds));
export const leadOf = ({ home, away }) => home - away;

/** The chances of 0, 1, 2... successes, after one more try. */
export const oneMore = (chances, chance) =>
  [...chances, 0].map((each, hits) => each * (1 - chance) + (chances[hits - 1] ?? 0) * chance);

function successes(tries, chance) {
  return tries ? oneMore(successes(tries - 1, chance), chance) : [1];
}

/** From the chances of 0, 1, 2... more goals, and the home side's share of them. */
function fromGoals(goals, share, lead) {
  const odds = [0, 0, 0];
  let homeGoals = [1];
  goals.forEach((chance, count) => {
    homeGoals.forEach((each, home) => {
      odds[1 - Math.sign(lead + 2 * home - count)] += chance * each;
    });
    homeGoals = oneMore(homeGoals, share);
  });
  return scaled(odds);
}

export function wheelOdds(setup, event) {
  const { black, red, captain } = countSectors(setup.home_rating, setup.away_rating, setup.passive);
  const captainBlack = (captain.black ?? (captain.owner === "home" ? 36 : 0)) / 36;
  const share = (black + captainBlack) / (black + red + 1);
  const [left, lead] = [event.mini_times_left ?? event.mini_times, leadOf(event.score)];
  const from = (start) => fromGoals(successes(left, (black + red + 1) / 36), share, start);
  if (event.colour === "yellow" && !event.goal) {
    const [up, down] = [from(lead + 1), from(lead - 1)];
    return up.map((chance, index) => captainBlack * chance + (1 - captainBlack) * down[index]);
  }
  return setup.knockout && !left && !lead ? [share, 0, 1 - share] : from(lead);
}

/** After one side wins a toss: the chance of a lost ball, of a goal, and that a shot scores. */
export function chancesFor(setup, side) {
  const [team, rival, bars] = [setup[side], setup[OTHER[side]], barsFor(setup, side)];
  const tackle = (edge) => (Math.abs(edge) <= setup.tunables.close_tackle ? 0.5 : Number(edge > 0));
  const getsPast = (bar, players, position) => {
    const tackles = players.flatMap((player) =>
      picked(rival, position).map(({ strength }) => tackle(player.strength - strength)),
    );
    return (18 - bar / 1000 + mean(tackles)) / 18;
  };
  const midfield = getsPast(bars.midfield, picked(team, "midfielder"), "midfielder");
  const defence = getsPast(bars.defence, forwards(team), "defender");
  const shot = sum(forwards(team).map(({ strength }) => strength - 1)) / (99 * 3);
  return { lost: 1 - midfield, goal: midfield * defence * shot, shot };
}

function bySkill(setup, lead, timeLeft) {
  const [home, away] = [chancesFor(setup, "home"), chancesFor(setup, "away")];
  const toCome = (home.goal + away.goal) * timeLeft;
  const goalFirst = toCome / (toCome + home.lost + away.lost);
  const goals = [];
  let byCounter = COUNTERS.map((counter) => (1 - goalFirst) ** counter);
  while (1 - sum(goals) > NEGLIGIBLE) {
    const count = goals.push(mean(byCounter));
    byCounter = byCounter.map(
      (each, at) => (each * goalFirst * (COUNTERS[at] + count - 1)) / count,
    );
  }
  return fromGoals(goals, toCome ? home.goal / (home.goal + away.goal) : 0.5, lead);
}

export function shootOutOdds({ tunables }, { taken, penalties }) {
  const toCome = (side) =>
    successes(Math.max(5, taken.home) - taken[side], tunables.penalty_chance / 1000);
  const wins = toCome("home").flatMap((ours, home) =>
    toCome("away").map(
      (theirs, away) => (ours * theirs * (1 + Math.sign(leadOf(penalties) + home - away))) / 2,
    ),
  );
  return [sum(wins), 0, 1 - sum(wins)];
}

export function pitchOdds(setup, event) {
  const odds =
    event.type === "penalty"
      ? shootOutOdds(setup, event)
      : bySkill(setup, leadOf(event.score), 1 - event.minute / 90);
  if (!setup.home_through) return odds;
  // The winner was drawn first, so each ending is weighed by how much likelier that makes it.
  const [before, through] = [bySkill(setup, 0, 1), setup.home_through[0] / setup.home_through[1]];
  const home = through / Math.max(before[0] + before[1] / 2, NEGLIGIBLE);
  const away = (1 - through) / Math.max(before[2] + before[1] / 2, NEGLIGIBLE);
  return scaled([odds[0] * home, (odds[1] * (home + away)) / 2, odds[2] * away]);
}
