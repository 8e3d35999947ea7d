// Who is on the Pitch after some events. Only under Touchline does that change, or anyone tire.

import { strengthIn, SUBSTITUTIONS } from "../check/touchline/elevens.js";

/**
 * A side's `formation`, `players`, `bench` and `substitutionsLeft`. Each player has the spells that he
 * has `played` before this one, and his `strength` now.
 */
export function elevenAfter({ setup }, side, events) {
  const spells = events.filter(({ type }) => type === "calls");
  const changed = spells.findLast(({ teams }) => teams[side]);
  const { formation, players } = changed?.teams[side] ?? setup[side];
  const cameOn = new Map(
    spells.flatMap(({ spell, changes }) =>
      (changes[side]?.substitutions ?? []).map(([, on]) => [on, spell]),
    ),
  );
  const spell = spells.at(-1)?.spell ?? 1;
  const now = ({ number, position: line }) => {
    if (!setup.benches) return { played: 0 };
    const player = [...setup[side].players, ...setup.benches[side]].find(
      (each) => each.number === number,
    );
    const since = cameOn.get(number) ?? 1;
    const strength = strengthIn(spell, { player, line, since }, setup.tunables);
    return { played: line === "goalkeeper" ? 0 : spell - since, strength };
  };
  return {
    formation,
    players: players.map((player) => ({ ...player, ...now(player) })),
    bench: (setup.benches?.[side] ?? []).filter(({ number }) => !cameOn.has(number)),
    substitutionsLeft: SUBSTITUTIONS - cameOn.size,
  };
}

/** How full to draw a player's energy, as 0 to 1. It is nearly spent in the sixth spell. */
export const energyOf = ({ played }) => 1 - played / 6;
export const isTired = ({ played }) => played >= 3;

/** The percentage by which a substitute who came on for this spell would play above himself. */
export const freshLegs = ({ setup }, spell) => setup.tunables.fresh_legs * Math.max(spell - 2, 0);

/** His strength as he came on, in that line. */
export const strengthOn = ({ setup }, player, line, spell) =>
  strengthIn(spell, { player, line, since: spell }, setup.tunables);
