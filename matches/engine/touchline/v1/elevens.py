"""A side on the Pitch from spell to spell: who is on the field, in which line, and how tired."""

from dataclasses import replace
from typing import NamedTuple

from matches.engine.formats import Json
from matches.engine.teams import FORMATIONS, TOP_STRENGTH, Pick, Position, Side, Team
from matches.engine.touchline.decisions import NotAllowed, Objection
from matches.engine.touchline.setups import Reserve, SpellTunables, TouchlinePitchSetup

SPELLS = 6
SUBSTITUTIONS = 3
_LINES = list(Position)


class OnField(NamedTuple):
    player: Reserve  # A starter's own position is the one he was picked in.
    line: Position
    since: int  # His first spell.

    def strength_in(self, spell: int, tunables: SpellTunables) -> int:
        own, kept = self.player.position, 100
        if own is not self.line:
            by_distance = (100, tunables.kept_one_line_away, tunables.kept_two_lines_away)
            kept = (
                tunables.kept_in_or_out_of_goal
                if Position.GOALKEEPER in (own, self.line)
                else by_distance[abs(_LINES.index(own) - _LINES.index(self.line))]
            )
        legs = 100
        if self.line is not Position.GOALKEEPER:
            legs += tunables.fresh_legs * max(self.since - 2, 0)
            legs -= tunables.tiring * (spell - self.since)
        return min(max((self.player.strength * kept * legs + 5000) // 10_000, 1), TOP_STRENGTH)


class Eleven:
    """A side at kick-off, to be taken through the spells in order with `change`."""

    def __init__(self, setup: TouchlinePitchSetup, side: Side) -> None:
        self.setup = setup
        self.side = side
        self.formation = setup.team(side).formation
        self.field = [
            OnField(Reserve(*pick), pick.position, 1) for pick in setup.team(side).players
        ]
        self.bench = {reserve.number: reserve for reserve in setup.bench(side)}
        self.planned = setup.substitutions(side)
        self.substitutions_left = SUBSTITUTIONS

    def team_in(self, spell: int) -> Team:
        tunables = self.setup.spell_tunables
        picks = tuple(
            Pick(each.player.number, each.player.name, each.line, each.strength_in(spell, tunables))
            for each in self.field
        )
        return replace(self.setup.team(self.side), formation=self.formation, players=picks)

    def objection(self, changes: Json) -> Objection | None:
        formation, pairs = (
            changes.get("formation", self.formation),
            changes.get("substitutions", []),
        )
        if changes.keys() - {"formation", "substitutions"}:
            return Objection("no_changes", "Only the formation and the players can be changed.")
        if formation not in list(FORMATIONS):
            return Objection("unknown_formation", f"The formations are {', '.join(FORMATIONS)}.")
        if len(pairs) > self.substitutions_left:
            words = f"A side makes at most {SUBSTITUTIONS} substitutions in a match."
            return Objection("no_substitutions_left", words)
        playing, waiting = [each.player.number for each in self.field], list(self.bench)
        for off, on in pairs:
            if off not in playing:
                return Objection("not_on_the_field", f"Number {off} is not on the field.")
            if on not in waiting:
                return Objection("not_on_the_bench", f"Number {on} is not on the bench.")
            playing.remove(off)
            waiting.remove(on)
        return None

    def change(self, spell: int, own: Json) -> Json | None:
        """Make a person's changes for this spell, or the planned ones. Says what changed."""
        if "substitutions" in own:
            self.planned = ()
        planned = [(each.off, each.on) for each in self.planned if each.spell == spell]
        changes: Json = {"formation": self.formation, "substitutions": planned} | own
        if changes["formation"] == self.formation and not changes["substitutions"]:
            return None
        if objection := self.objection(changes):
            raise NotAllowed(f"The {self.side} side's change for spell {spell}: {objection.words}")
        coming = {off: self.bench.pop(on) for off, on in changes["substitutions"]}
        self.substitutions_left -= len(coming)
        self.formation = changes["formation"]
        self.field = self._placed(
            [
                OnField(on, each.line, spell) if (on := coming.get(each.player.number)) else each
                for each in self.field
            ]
        )
        return changes | {"substitutions": [list(pair) for pair in changes["substitutions"]]}

    def _placed(self, players: list[OnField]) -> list[OnField]:
        """Each line takes the strongest of its own. The rest fill the gaps, back to front."""
        outfield = [each for each in players if each.line is not Position.GOALKEEPER]
        spare = sorted(
            outfield,
            key=lambda each: (
                _LINES.index(each.player.position),
                -each.player.strength,
                each.player.number,
            ),
        )
        wanted, lines = FORMATIONS[self.formation], {}
        for line in _LINES[1:]:
            lines[line] = [each for each in spare if each.player.position is line][: wanted[line]]
            spare = [each for each in spare if each not in lines[line]]
        placed = [each for each in players if each.line is Position.GOALKEEPER]
        for line, own in lines.items():
            own += [spare.pop(0) for _ in range(wanted[line] - len(own))]
            placed += [each._replace(line=line) for each in own]
        return placed
