"""A footballer, and what he is worth on the pitch."""

from collections.abc import Sequence
from typing import NamedTuple

from matches.engine.teams import Position

SKILLS = range(1, 6)
FULL_FITNESS = 20

# The percentage of his strength that a player keeps, by how many lines from his own he plays.
KEPT_BY_DISTANCE = (100, 75, 55)
KEPT_IN_OR_OUT_OF_GOAL = 35
KEPT_WHEN_INJURED = 50

_OUTFIELD = (Position.DEFENDER, Position.MIDFIELDER, Position.ATTACKER)
POSITIONS = (Position.GOALKEEPER, *_OUTFIELD)


class Footballer(NamedTuple):
    name: str
    position: Position
    age: int
    ability: float  # hidden, and moves a little each summer; skill is its nearest whole number
    skill: int
    fitness: int = FULL_FITNESS
    injured_for: int = 0  # rounds
    number: int = 0
    asking_price: int | None = None
    club_id: int | None = None
    id: int = 0
    trait: str = ""
    form: int = 0  # the percentage that his recent matches add to his value

    @property
    def strength(self) -> int:
        return self.skill * self.fitness

    def strength_as(self, position: Position) -> int:
        kept = 100 if position == self.position else KEPT[self.position, position]
        if self.injured_for:
            kept = kept * KEPT_WHEN_INJURED // 100
        return self.skill * self.fitness * kept // 100 or 1

    def with_fitness(self, fitness: int) -> "Footballer":
        """As `_replace`, which is three times as slow. Most players need it after every round."""
        values = list(self)
        values[_FITNESS] = fitness
        return tuple.__new__(Footballer, values)

    def with_ability(self, ability: float) -> "Footballer":
        ability = round(min(max(ability, SKILLS[0] - 0.4), SKILLS[-1] + 0.4), 3)
        return self._replace(ability=ability, skill=round(ability))


_FITNESS = Footballer._fields.index("fitness")

Squad = Sequence[Footballer]


def _kept(own: Position, played: Position) -> int:
    if own in _OUTFIELD and played in _OUTFIELD:
        return KEPT_BY_DISTANCE[abs(_OUTFIELD.index(own) - _OUTFIELD.index(played))]
    return 100 if own == played else KEPT_IN_OR_OUT_OF_GOAL


KEPT = {(own, played): _kept(own, played) for own in POSITIONS for played in POSITIONS}
