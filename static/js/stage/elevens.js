// Who is on the Pitch after some events. Only under Touchline does that change, or anyone tire.

const SUBSTITUTIONS = 3;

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
  const freshness = (played) => 100 - (setup.tunables?.tiring ?? 0) * played;
  const now = ({ number, position, strength }) => {
    const playedBy = (spell = 1) =>
      position === "goalkeeper" ? 0 : spell - (cameOn.get(number) ?? 1);
    const [played, then] = [playedBy(spells.at(-1)?.spell), playedBy(changed?.spell)];
    return { played, strength: Math.round((strength * freshness(played)) / freshness(then)) };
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
