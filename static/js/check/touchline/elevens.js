// A side on the Pitch from spell to spell: who is on the field, in which line, and how tired.

const LINES = ["goalkeeper", "defender", "midfielder", "attacker"];
export const FORMATIONS = ["4-4-2", "3-5-2", "4-3-3", "5-3-2", "4-5-1", "3-4-3", "5-4-1"];
export const SUBSTITUTIONS = 3;

export function strengthIn(spell, { player, line, since }, tunables) {
  const distance = Math.abs(LINES.indexOf(player.position) - LINES.indexOf(line));
  const kept =
    distance && [player.position, line].includes("goalkeeper")
      ? tunables.kept_in_or_out_of_goal
      : [100, tunables.kept_one_line_away, tunables.kept_two_lines_away][distance];
  const legs =
    line === "goalkeeper"
      ? 100
      : 100 + tunables.fresh_legs * Math.max(since - 2, 0) - tunables.tiring * (spell - since);
  return Math.min(Math.max(Math.floor((player.strength * kept * legs + 5000) / 10_000), 1), 100);
}

/** Each line takes the strongest of its own. The rest fill the gaps, back to front. */
function placed(field, formation) {
  const spare = field
    .filter(({ line }) => line !== "goalkeeper")
    .sort(
      ({ player: a }, { player: b }) =>
        LINES.indexOf(a.position) - LINES.indexOf(b.position) ||
        b.strength - a.strength ||
        a.number - b.number,
    );
  const lines = formation.split("-").map((wanted, at) => {
    const line = LINES[at + 1];
    const own = spare.filter(({ player }) => player.position === line).slice(0, wanted);
    return { line, own, gaps: wanted - own.length };
  });
  const rest = spare.filter((each) => !lines.some(({ own }) => own.includes(each)));
  return [
    ...field.filter(({ line }) => line === "goalkeeper"),
    ...lines.flatMap(({ line, own, gaps }) =>
      [...own, ...rest.splice(0, gaps)].map((each) => ({ ...each, line })),
    ),
  ];
}

export class Eleven {
  #made = 0;

  constructor(setup, side) {
    this.team = setup[side];
    this.tunables = setup.tunables;
    this.formation = this.team.formation;
    this.field = this.team.players.map((player) => ({ player, line: player.position, since: 1 }));
    this.bench = setup.benches[side];
    this.planned = setup.substitutions[side];
  }

  teamIn(spell) {
    const players = this.field.map((each) => ({
      ...each.player,
      position: each.line,
      strength: strengthIn(spell, each, this.tunables),
    }));
    return { ...this.team, formation: this.formation, players };
  }

  /** Make a person's changes for this spell, or the planned ones. Says what changed. */
  change(spell, own) {
    if (own.substitutions) this.planned = [];
    const planned = this.planned.filter((each) => each.spell === spell);
    const { formation = this.formation, substitutions = planned.map(({ off, on }) => [off, on]) } =
      own;
    if (formation === this.formation && !substitutions.length) return null;
    const field = this.field.map((each) => {
      const [, on] = substitutions.find(([off]) => off === each.player.number) ?? [];
      const player = this.bench.find(({ number }) => number === on);
      this.bench = this.bench.filter((reserve) => reserve !== player);
      return player ? { player, line: each.line, since: spell } : each;
    });
    const made = field.filter((each) => !this.field.includes(each)).length;
    this.#made += made;
    if (
      !FORMATIONS.includes(formation) ||
      made < substitutions.length ||
      this.#made > SUBSTITUTIONS
    ) {
      throw new Error(`${this.team.name}'s change for spell ${spell} is not allowed.`);
    }
    this.formation = formation;
    this.field = placed(field, formation);
    return { formation, substitutions };
  }
}
