"""The setups of the two built-in formats."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any

from matches.engine.formats import Json, Rules, Setup
from matches.engine.registry import setup_class
from matches.engine.tunables import PitchTunables, WheelTunables

__all__ = ["ORDERS", "Format", "Json", "PitchSetup", "Setup", "WheelSetup", "from_json", "to_json"]

ORDERS = range(1, 6)
# JavaScript reads whole numbers exactly only up to 2**53.
LARGEST_DENOMINATOR = 10**15


class Format(StrEnum):
    """The names of the built-in formats. The registry knows of all."""

    WHEEL = "wheel"
    PITCH = "pitch"


@dataclass(frozen=True)
class WheelSetup(Setup):
    format = Format.WHEEL

    home_rating: int  # In tenths, like the away rating.
    away_rating: int
    passive: int
    home_order: int
    away_order: int
    knockout: bool = False
    home_word: str = ""
    away_word: str = ""
    tunables: WheelTunables = field(default_factory=WheelTunables)

    def __post_init__(self) -> None:
        if self.home_order not in ORDERS or self.away_order not in ORDERS:
            raise ValueError(f"An order is {ORDERS[0]} to {ORDERS[-1]} mini-times.")

    @property
    def mini_times(self) -> int:
        return self.home_order + self.away_order

    def write(self) -> Json:
        return super().write() | {"tunables": self.tunables._asdict()}

    @classmethod
    def read(cls, stored: Json) -> dict[str, Any]:
        tunables = WheelTunables(**known_tunables(stored["tunables"], WheelTunables._fields))
        return super().read(stored) | {"tunables": tunables}


@dataclass(frozen=True)
class PitchSetup(Setup):
    format = Format.PITCH

    knockout: bool = False
    home_through: Fraction | None = None  # Set when rank, not skill, decides a cup tie.
    home_word: str = ""
    away_word: str = ""
    tunables: PitchTunables = field(default_factory=PitchTunables)

    def __post_init__(self) -> None:
        if self.home_through is not None and not (self.knockout and 0 < self.home_through < 1):
            raise ValueError("Only a cup tie has a chance to go through, between 0 and 1.")
        if not self.tunables.let_a_match_end:
            raise ValueError("With these tunables a match might never end.")

    def write(self) -> Json:
        chance = self.home_through and self.home_through.limit_denominator(LARGEST_DENOMINATOR)
        return super().write() | {
            "home_through": None if chance is None else [*chance.as_integer_ratio()],
            "tunables": self.tunables._asdict(),
        }

    @classmethod
    def read(cls, stored: Json) -> dict[str, Any]:
        chance = stored["home_through"]
        return super().read(stored) | {
            "home_through": None if chance is None else Fraction(*chance),
            "tunables": PitchTunables(**known_tunables(stored["tunables"], PitchTunables._fields)),
        }


def to_json(setup: Setup) -> Json:
    return setup.to_json()


def from_json(data: Json) -> Setup:
    return setup_class(data["format"], data.get("rules", Rules.STANDARD)).from_json(data)


def known_tunables(stored: Json, names: Iterable[str]) -> Json:
    """A setup from a later release may have tunables that no engine here reads."""
    return {name: stored[name] for name in names if name in stored}
