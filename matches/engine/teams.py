"""The two elevens, as they take the field."""

from dataclasses import dataclass, field
from enum import StrEnum
from operator import attrgetter
from typing import Any, NamedTuple, Self

TOP_SCORE = 18
TOP_STRENGTH = 100
FORWARDS = 3

_strength = attrgetter("strength")


class Side(StrEnum):
    HOME = "home"
    AWAY = "away"

    @property
    def other(self) -> "Side":
        return Side.AWAY if self is Side.HOME else Side.HOME


class Position(StrEnum):
    GOALKEEPER = "goalkeeper"
    DEFENDER = "defender"
    MIDFIELDER = "midfielder"
    ATTACKER = "attacker"


# How many players each formation picks in each position.
FORMATIONS: dict[str, dict[Position, int]] = {
    name: dict(zip(Position, map(int, f"1-{name}".split("-")), strict=True))
    for name in ("4-4-2", "3-5-2", "4-3-3", "5-3-2", "4-5-1", "3-4-3", "5-4-1")
}


class Pick(NamedTuple):
    """A player, the line he is picked in, and his strength there (1 to 100)."""

    number: int
    name: str
    position: Position
    strength: int


class Scores(NamedTuple):
    """A side's four scores out of 18, as a manager reads them."""

    morale: int
    defence: float
    midfield: float
    attack: float


class Lines(NamedTuple):
    """The three line scores in thousandths, so that every language gets the same digits."""

    defence: int
    midfield: int
    attack: int


@dataclass(frozen=True)
class Team:
    name: str
    formation: str
    players: tuple[Pick, ...]
    morale: int
    boost: int = 0  # Tenths added to each line by the league's difficulty level.

    picked: dict[Position, list[Pick]] = field(init=False, repr=False, compare=False)
    # The three who shoot: the attackers, topped up with the strongest midfielders.
    forwards: list[Pick] = field(init=False, repr=False, compare=False)
    lines: Lines = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        if self.formation not in FORMATIONS:
            raise ValueError(f"{self.formation} is not a formation.")
        picked: dict[Position, list[Pick]] = {line: [] for line in FORMATIONS[self.formation]}
        for player in self.players:
            picked[player.position].append(player)
        if list(map(len, picked.values())) != list(FORMATIONS[self.formation].values()):
            raise ValueError(f"{self.name}'s players do not make a {self.formation}.")
        strengths = list(map(_strength, self.players))
        if min(strengths) < 1 or max(strengths) > TOP_STRENGTH:
            raise ValueError(f"A player's strength runs from 1 to {TOP_STRENGTH}.")
        keepers, defenders, midfielders, attackers = picked.values()
        forwards = (attackers + sorted(midfielders, key=_strength, reverse=True))[:FORWARDS]
        lines = Lines(_line(keepers + defenders), _line(midfielders), _line(forwards))
        vars(self).update(picked=picked, forwards=forwards, lines=lines)  # the class is frozen

    @property
    def scores(self) -> Scores:
        defence, midfield, attack = self.lines
        return Scores(self.morale, defence / 1000, midfield / 1000, attack / 1000)

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "formation": self.formation,
            "morale": self.morale,
            "boost": self.boost,
            "players": [
                {"number": number, "name": name, "position": str(position), "strength": strength}
                for number, name, position, strength in self.players
            ],
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        picks = tuple(
            Pick(each["number"], each["name"], Position(each["position"]), each["strength"])
            for each in stored["players"]
        )
        return cls(stored["name"], stored["formation"], picks, stored["morale"], stored["boost"])


def _line(players: list[Pick]) -> int:
    total = sum(map(_strength, players))
    return 1000 * TOP_SCORE * total // (TOP_STRENGTH * len(players))
