"""A Touchline setup is a Standard one with more tunables and the seals of both plans."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, NamedTuple, Self

from matches.engine.formats import Json, Rules, Setup
from matches.engine.setups import PitchSetup, WheelSetup, known_tunables
from matches.engine.teams import Position, Side


class Reserve(NamedTuple):
    """A player on the bench, with his strength in his own position."""

    number: int
    name: str
    position: Position
    strength: int


Bench = Iterable[tuple[int, str, Position, int]]
Benches = Sequence[Bench]  # Home, then away.


class Substitution(NamedTuple):
    spell: int  # The first that he plays.
    off: int  # Shirt numbers.
    on: int


class Pace(NamedTuple):
    """In milliseconds."""

    call_ms: int = 4000
    first_call_ms: int = 4000
    turn_ms: int = 1500  # Both calls are turned over.
    drop_ms: int = 3000  # On the wheel: the ball, which has run since calls opened, drops.
    spell_ms: int = 9000  # On the Pitch: a spell's attacks.


class SpellTunables(NamedTuple):
    """What calls, tiredness and changes do on the Pitch."""

    # Thousandths on a defence bar.
    chances_shift: int = 5000  # Off the winner's own, when his chances score.
    clearing_shift: int = 6000  # On to the loser's, when his goals are cleared.

    # Percentages of a player's strength.
    tiring: int = 5  # Lost with each spell played, except in goal.
    fresh_legs: int = 10  # A substitute's lift, for each spell but the first that he sat out.
    kept_one_line_away: int = 75
    kept_two_lines_away: int = 55
    kept_in_or_out_of_goal: int = 35


# Tired forwards and cleared goals would leave too few, above all between weak sides.
# Calls widen margins, so midfield counts for a little less.
RETUNED_FOR_SPELLS = {"defence_bar": 11_600, "defence_weight": 790, "midfield_weight": 560}


@dataclass(frozen=True)
class TouchlineSetup(Setup):
    rules = Rules.TOUCHLINE.value

    pace: Pace = field(default_factory=Pace, kw_only=True)
    seals: dict[str, str] | None = field(default=None, kw_only=True, hash=False)  # From kick-off.

    @classmethod
    def from_standard(cls, setup: Setup, pace: Pace) -> Self:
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


@dataclass(frozen=True)
class TouchlinePitchSetup(TouchlineSetup, PitchSetup):
    home_bench: tuple[Reserve, ...] = ()
    away_bench: tuple[Reserve, ...] = ()
    # What a robot or the assistant will do, unless a person makes a substitution of his own.
    home_substitutions: tuple[Substitution, ...] = ()
    away_substitutions: tuple[Substitution, ...] = ()
    handicap: int = 0  # Tenths by which rank moves the home side's lines past the away side's.
    spell_tunables: SpellTunables = field(default_factory=SpellTunables)

    @classmethod
    def from_standard(cls, setup: Setup, pace: Pace) -> Self:
        made = super().from_standard(setup, pace)
        return replace(made, tunables=made.tunables._replace(**RETUNED_FOR_SPELLS))

    def bench(self, side: Side) -> tuple[Reserve, ...]:
        return self.home_bench if side is Side.HOME else self.away_bench

    def substitutions(self, side: Side) -> tuple[Substitution, ...]:
        return self.home_substitutions if side is Side.HOME else self.away_substitutions

    def write(self) -> Json:
        written = super().write()
        written["tunables"] |= written.pop("spell_tunables")._asdict()
        written["benches"] = {
            side.value: [
                each._asdict() | {"position": str(each.position)}
                for each in written.pop(f"{side}_bench")
            ]
            for side in Side
        }
        written["substitutions"] = {
            side.value: [each._asdict() for each in written.pop(f"{side}_substitutions")]
            for side in Side
        }
        return written

    @classmethod
    def read(cls, stored: Json) -> dict[str, Any]:
        arguments = super().read(stored)
        known = known_tunables(stored["tunables"], SpellTunables._fields)
        for side in Side:
            arguments[f"{side}_bench"] = tuple(
                Reserve(**each | {"position": Position(each["position"])})
                for each in stored["benches"][side]
            )
            arguments[f"{side}_substitutions"] = tuple(
                Substitution(**each) for each in stored["substitutions"][side]
            )
        return arguments | {"spell_tunables": SpellTunables(**known)}
