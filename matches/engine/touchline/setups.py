"""A Touchline setup is a Standard one with more tunables and the seals of both plans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from matches.engine.formats import Json, Rules, Setup
from matches.engine.setups import WheelSetup, known_tunables
from matches.engine.teams import Position


class Reserve(NamedTuple):
    """A player on the bench, with his strength in his own position."""

    number: int
    name: str
    position: Position
    strength: int


Benches = Sequence[Iterable[tuple[int, str, Position, int]]]


class Pace(NamedTuple):
    """In milliseconds."""

    call_ms: int = 4000
    first_call_ms: int = 4000
    turn_ms: int = 1200  # Both calls are turned over.
    drop_ms: int = 2800  # The ball, which has run since calls opened, drops.


@dataclass(frozen=True)
class TouchlineSetup(Setup):
    rules = Rules.TOUCHLINE.value

    pace: Pace = field(default_factory=Pace, kw_only=True)
    seals: dict[str, str] | None = field(default=None, kw_only=True, hash=False)  # From kick-off.

    @classmethod
    def from_standard(cls, setup: Setup, pace: Pace, benches: Benches) -> Self:
        given = {each.name: getattr(setup, each.name) for each in fields(setup) if each.init}
        given["pace"] = pace
        return cls(**given)

    def write(self) -> Json:
        written = super().write()
        written["tunables"] |= written.pop("pace")._asdict()
        return written | {"rules": self.rules}

    @classmethod
    def read(cls, stored: Json) -> dict[str, Any]:
        pace = Pace(**known_tunables(stored["tunables"], Pace._fields))
        return super().read(stored) | {"pace": pace}


@dataclass(frozen=True)
class TouchlineWheelSetup(TouchlineSetup, WheelSetup):
    pass
