"""What a format must provide: a kind of setup, and an engine that plays it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import Any, ClassVar, Generic, NamedTuple, Self, TypeVar

from matches.engine.draws import Draws
from matches.engine.events import Event
from matches.engine.teams import Side, Team

Json = dict[str, Any]


class Rules(StrEnum):
    """Every format plays by the Standard rules. The registry knows which offer others."""

    STANDARD = "standard"
    TOUCHLINE = "touchline"


class Odds(NamedTuple):
    home: float
    draw: float
    away: float


@dataclass(frozen=True)
class Setup:
    """Everything that a match depends on but its seed, frozen at kick-off.

    A format adds its own fields. Those that are not plain JSON need `write` and `read` extended.
    """

    format: ClassVar[str]
    rules: ClassVar[str] = Rules.STANDARD.value

    home: Team
    away: Team
    _stored: Json | None = field(default=None, init=False, repr=False, compare=False)

    def team(self, side: Side) -> Team:
        return self.home if side is Side.HOME else self.away

    def to_json(self) -> Json:
        """What the draws are hashed from.

        A setup that was read gives back exactly what was read, so a field or a tunable that is
        added later cannot change a stored match.
        """
        return deepcopy(self.stored)

    @property
    def stored(self) -> Json:
        """The same without the cost of a copy, so it must not be changed."""
        if self._stored is None:
            object.__setattr__(self, "_stored", {"format": str(self.format), **self.write()})
        assert self._stored
        return self._stored

    @classmethod
    def from_json(cls, stored: Json) -> Self:
        setup = cls(**cls.read(stored))
        object.__setattr__(setup, "_stored", stored)
        return setup

    def write(self) -> Json:
        plain = {each.name: getattr(self, each.name) for each in fields(self) if each.init}
        return plain | {"home": self.home.to_json(), "away": self.away.to_json()}

    @classmethod
    def read(cls, stored: Json) -> dict[str, Any]:
        """The arguments that make this setup again."""
        names = [each.name for each in fields(cls) if each.init]
        teams = {side.value: Team.from_json(stored[side.value]) for side in Side}
        return {name: stored[name] for name in names if name in stored} | teams


SetupT = TypeVar("SetupT", bound=Setup)


class Engine(ABC, Generic[SetupT]):
    """One version of a format's rules and of the odds published with its events.

    Saved matches hold both, so a released engine never changes. Register a later version instead.
    """

    version: ClassVar[int]
    # The tunables that it reads. A stored setup must have them all, so no default is ever used.
    tunables: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def play(self, setup: SetupT, draws: Draws) -> list[Event]:
        """The first event is a kick_off, and the last is a full_time with a `winner`."""

    @abstractmethod
    def odds_before(self, setup: SetupT) -> Odds:
        """The odds at the end of normal time."""

    @abstractmethod
    def odds_in_play(self, setup: SetupT, event: Mapping[str, Any]) -> Odds:
        """The odds after an event between kick-off and full time."""

    def chance_through(self, setup: SetupT) -> float:
        """The home side's chance to win a cup tie."""
        odds = self.odds_before(setup)
        return odds.home + odds.draw / 2

    def odds_after(self, setup: SetupT, event: Mapping[str, Any]) -> Odds:
        if event["type"] == "kick_off":
            return self.odds_before(setup)
        if event["type"] == "full_time":
            return Odds(*(float(event["winner"] == each) for each in (Side.HOME, None, Side.AWAY)))
        return self.odds_in_play(setup, event)

    def seal(
        self, seed: bytes, setup: SetupT, plans: Json | None = None
    ) -> tuple[SetupT, Json | None]:
        """The setup and the plans to store at kick-off. Only rules with calls have plans."""
        return setup, None

    def spells(self, setup: SetupT) -> int:
        """How many times the managers are asked for a call."""
        return 0

    def timeline(
        self, seed: bytes, setup: SetupT, plans: Json | None = None, decisions: Json | None = None
    ) -> list[Event]:
        return self.play(setup, Draws(seed, setup.stored))

    def who_played(
        self, setup: SetupT, events: Sequence[Mapping[str, Any]], side: Side
    ) -> list[int]:
        """Shirt numbers."""
        return [player.number for player in setup.team(side).players]


@dataclass(frozen=True)
class MatchFormat:
    label: str
    setup: type[Setup]

    @property
    def name(self) -> str:
        """As it is stored, and as the API gives it."""
        return str(self.setup.format)
