// A Wheel match, recomputed from the rules.

import { forwards, goalBy, leader, scoreOf, sum, timeline } from "./common.js";

// prettier-ignore
const BARE = [
  null, 32, 15, 19, 4, 21, 2, 25, 17, 1, 34, 6, 27, 13, 11, 30, 8, 23,
  22, 10, 5, 24, 16, 33, 20, 14, 31, 1, 9, 18, 29, 7, 28, 12, 3, 26,
];
export const GOALKEEPERS = [1, 1, 22];
export const SCORES_ON = { black: "home", red: "away" };

/** Whole numbers throughout: each share is a numerator over `total`. */
export function countSectors(homeRating, awayRating, passive) {
  const [home, away] = [homeRating * 105, awayRating * 100];
  const [total, active] = [home + away, 36 - passive];
  const higher = home >= away ? "black" : "red";
  const shares = { black: active * home, red: active * away };
  const counts = { green: passive / 2, blue: passive / 2 };
  const extra = {};
  for (const [colour, share] of Object.entries(shares)) {
    counts[colour] = Math.floor(share / total);
    extra[colour] = Math.max(Math.floor(((share % total) * 36) / total), 1);
  }
  if (shares.black % total === 0) {
    counts[higher] -= 1;
    return { ...counts, captain: { owner: SCORES_ON[higher] } };
  }
  extra[higher] += 36 - extra.black - extra.red;
  return { ...counts, captain: extra };
}

export function layOut(counts, draws) {
  const sectors = BARE.map((number) => ({ colour: number ? "green" : "yellow", number }));
  const outfield = sectors.filter(({ number }) => number && !GOALKEEPERS.includes(number));
  const cards = GOALKEEPERS.map((goalkeeper) => {
    const sector = draws.take(outfield);
    const card = sector.number;
    Object.assign(sector, { colour: "blue", number: goalkeeper });
    return card;
  });
  const { black, red, green, blue } = counts;
  const paints = Object.entries({ black, red, green: green - 3, blue: blue - 3 }).flatMap(
    ([colour, count]) => Array(count).fill(colour),
  );
  for (const sector of outfield) sector.colour = draws.take(paints);
  return { sectors, cards };
}

export function captainsWheel({ black }) {
  return BARE.map((_, index) => ((index * black) % 36 < black ? "black" : "red"));
}

const plainScorer = ({ colour }) => SCORES_ON[colour];

function goalFor(side, setup, draws) {
  if (!side) return null;
  const players = forwards(setup[side]);
  let ticket = draws.below(sum(players.map(({ strength }) => strength)));
  return goalBy(
    side,
    players.find(({ strength }) => (ticket -= strength) < 0),
  );
}

/** `scorerOn` says which side, if any, scores from a sector other than the Captain. */
export function* miniTime({ sectors, captain }, setup, draws, scorerOn = plainScorer) {
  const sector = draws.below(36);
  const { colour } = sectors[sector];
  const goal = goalFor(
    colour === "yellow" ? captain.owner : scorerOn(sectors[sector]),
    setup,
    draws,
  );
  yield { type: "spin", duration: setup.tunables.spin_ms, sector, colour, goal };
  if (colour !== "yellow" || goal) return;
  const colours = captainsWheel(captain);
  const extra = draws.below(36);
  yield {
    type: "captain_spin",
    duration: setup.tunables.captain_ms,
    sector: extra,
    colour: colours[extra],
    colours,
    goal: goalFor(SCORES_ON[colours[extra]], setup, draws),
  };
}

export function playWheel(setup, draws) {
  const counts = countSectors(setup.home_rating, setup.away_rating, setup.passive);
  const ordered = setup.home_order + setup.away_order;
  const wheel = { ...layOut(counts, draws), captain: counts.captain, mini_times: ordered };
  const spins = [];
  const undecided = () => setup.knockout && !leader(scoreOf(spins));
  for (let left = ordered - 1; left >= 0 || undecided(); left -= 1) {
    for (const spin of miniTime(wheel, setup, draws)) {
      spins.push({ ...spin, mini_times_left: Math.max(left, 0), sudden_death: left < 0 });
    }
  }
  return timeline([
    { type: "kick_off", duration: setup.tunables.kick_off_ms, ...wheel },
    ...spins,
    { type: "full_time", duration: 0, winner: leader(scoreOf(spins)) },
  ]);
}
