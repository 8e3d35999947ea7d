// The equilibrium of a zero-sum game in which each side has two or three choices.
// A game may have several, so this searches in the Python engine's order: the widest mix first.

import { sum } from "../common.js";

const TIE = 1e-10;
// By the number of choices, then by how many of them are used.
// prettier-ignore
const SUBSETS = {
  2: { 1: [[0], [1]], 2: [[0, 1]] },
  3: { 1: [[0], [1], [2]], 2: [[0, 1], [0, 2], [1, 2]], 3: [[0, 1, 2]] },
};

export const weighted = (values, mix) => sum(mix.map((share, at) => values[at] * share));

/** The mix of the `used` places under which the `levelled` lines all pay the same. */
function levelling(lines, levelled, used) {
  const [first, ...others] = levelled.map((line) => used.map((at) => lines[line][at]));
  let weights = [1];
  if (used.length === 2) weights = [first[1] - others[0][1], others[0][0] - first[0]];
  if (used.length === 3) {
    const [[a, b, c], [d, e, f]] = others.map((line) => first.map((each, at) => each - line[at]));
    weights = [b * f - c * e, c * d - a * f, a * e - b * d];
  }
  const total = sum(weights);
  if (!total || (Math.min(...weights) < 0 && Math.max(...weights) > 0)) return null;
  return lines[0].map((_, at) => (used.includes(at) ? weights[used.indexOf(at)] / total : 0));
}

function* candidates(table, columns) {
  if (Math.max(...table.flat()) - Math.min(...table.flat()) <= TIE) {
    yield [table, columns].map((lines) => lines.map(() => 1 / lines.length));
  }
  for (let size = Math.min(table.length, columns.length); size > 0; size -= 1) {
    for (const down of SUBSETS[table.length][size]) {
      for (const across of SUBSETS[columns.length][size]) {
        const mixes = [levelling(columns, across, down), levelling(table, down, across)];
        if (mixes.every(Boolean)) yield mixes;
      }
    }
  }
}

/** How often to choose each row, which wants the payoff high, and each column. */
export function solve(table) {
  const columns = table[0].map((_, at) => table.map((row) => row[at]));
  let nearest;
  for (const [down, across] of candidates(table, columns)) {
    const best = Math.max(...table.map((row) => weighted(row, across)));
    const gap = best - Math.min(...columns.map((column) => weighted(column, down)));
    if (gap <= TIE) return [down, across];
    if (!nearest || gap < nearest.gap) nearest = { gap, mixes: [down, across] };
  }
  return nearest.mixes;
}
