"""The two elevens, as they take the field."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Any, NamedTuple, Self

TOP_SCORE = 18
TOP_STRENGTH = 100
FORWARDS = 3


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

    def __post_init__(self) -> None:
        if self.formation not in FORMATIONS:
            raise ValueError(f"{self.formation} is not a formation.")
        if {key: len(line) for key, line in self.picked.items()} != FORMATIONS[self.formation]:
            raise ValueError(f"{self.name}'s players do not make a {self.formation}.")
        if not all(1 <= player.strength <= TOP_STRENGTH for player in self.players):
            raise ValueError(f"A player's strength runs from 1 to {TOP_STRENGTH}.")

    @cached_property
    def picked(self) -> dict[Position, list[Pick]]:
        lines: dict[Position, list[Pick]] = {position: [] for position in Position}
        for player in self.players:
            lines[player.position].append(player)
        return lines

    @cached_property
    def forwards(self) -> list[Pick]:
        """The three who shoot: the attackers, topped up with the strongest midfielders."""
        midfielders = sorted(self.picked[Position.MIDFIELDER], key=lambda each: -each.strength)
        return (self.picked[Position.ATTACKER] + midfielders)[:FORWARDS]

    @cached_property
    def lines(self) -> Lines:
        return Lines(
            defence=_line(self.picked[Position.GOALKEEPER] + self.picked[Position.DEFENDER]),
            midfield=_line(self.picked[Position.MIDFIELDER]),
            attack=_line(self.forwards),
        )

    @property
    def scores(self) -> Scores:
        return Scores(self.morale, *(line / 1000 for line in self.lines))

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
    total = sum(player.strength for player in players)
    return 1000 * TOP_SCORE * total // (TOP_STRENGTH * len(players))
