"""Everything that a match depends on but its seed, frozen at kick-off."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import Any

from matches.engine.teams import Pick, Position, Side, Team
from matches.engine.tunables import PitchTunables, WheelTunables

Json = dict[str, Any]

ORDERS = range(1, 6)
# JavaScript reads whole numbers exactly only up to 2**53.
LARGEST_DENOMINATOR = 10**15


class Format(StrEnum):
    WHEEL = "wheel"
    PITCH = "pitch"


@dataclass(frozen=True)
class _Meeting:
    home: Team
    away: Team

    def team(self, side: Side) -> Team:
        return self.home if side is Side.HOME else self.away


@dataclass(frozen=True)
class WheelSetup(_Meeting):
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


@dataclass(frozen=True)
class PitchSetup(_Meeting):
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


Setup = WheelSetup | PitchSetup


def to_json(setup: Setup) -> Json:
    data: Json = {
        **vars(setup),
        "format": (Format.WHEEL if isinstance(setup, WheelSetup) else Format.PITCH).value,
        "home": _team_to_json(setup.home),
        "away": _team_to_json(setup.away),
        "tunables": setup.tunables._asdict(),
    }
    if chance := data.get("home_through"):
        data["home_through"] = [*chance.limit_denominator(LARGEST_DENOMINATOR).as_integer_ratio()]
    return data


def from_json(data: Json) -> Setup:
    fields = data.copy()
    home, away = _team_from_json(fields.pop("home")), _team_from_json(fields.pop("away"))
    tunables = fields.pop("tunables")
    if Format(fields.pop("format")) is Format.WHEEL:
        return WheelSetup(home, away, **fields, tunables=WheelTunables(**tunables))
    if fields["home_through"] is not None:
        fields["home_through"] = Fraction(*fields["home_through"])
    return PitchSetup(home, away, **fields, tunables=PitchTunables(**tunables))


def _team_to_json(team: Team) -> Json:
    return {
        "name": team.name,
        "formation": team.formation,
        "morale": team.morale,
        "boost": team.boost,
        "players": [
            {"number": number, "name": name, "position": str(position), "strength": strength}
            for number, name, position, strength in team.players
        ],
    }


def _team_from_json(data: Json) -> Team:
    fields = data.copy()
    picks = (
        Pick(**each | {"position": Position(each["position"])}) for each in fields.pop("players")
    )
    return Team(**fields, players=tuple(picks))
