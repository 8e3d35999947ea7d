"""What the rest of the program asks of a Touchline match, whatever its format."""

from collections.abc import Mapping, Sequence
from typing import Any

from matches.engine.formats import Json, Rules, Setup
from matches.engine.registry import engine_for, engine_of, setup_class
from matches.engine.teams import Side
from matches.engine.touchline.decisions import Objection
from matches.engine.touchline.setups import Benches, Pace, TouchlineSetup
from matches.engine.touchline.v1.engine import TouchlineEngine

Events = Sequence[Mapping[str, Any]]


def prepare(
    setup: Setup,
    *,
    call_ms: int = Pace().call_ms,
    first_call_ms: int | None = None,
    benches: Benches = ((), ()),
) -> TouchlineSetup:
    """The same match under the Touchline rules. Its plans are sealed at kick-off."""
    kind = setup_class(setup.format, Rules.TOUCHLINE)
    assert issubclass(kind, TouchlineSetup)
    paced = kind.from_standard(setup, Pace(call_ms, first_call_ms or call_ms))
    prepared: TouchlineSetup = touchline_engine(paced).prepared(paced, benches)
    return prepared


def touchline_engine(setup: Setup, version: int | None = None) -> TouchlineEngine[Any]:
    engine = engine_for(setup.format, version, setup.rules)
    if not isinstance(engine, TouchlineEngine):
        raise TypeError("The match is not played by the Touchline rules.")
    return engine


def objection(
    setup: Setup, events: Events, side: str, spell: int, decision: Json, version: int | None = None
) -> Objection | None:
    """Why a side may not decide this for that spell, given the events shown so far."""
    return touchline_engine(setup, version).objection(setup, events, Side(side), spell, decision)


def review(setup: Setup, events: Events, side: str, version: int | None = None) -> Json:
    """A finished match's result, split into the odds, the calls and the ball."""
    return touchline_engine(setup, version).review(setup, events, Side(side))


def gained_by_calls(setup: Setup, events: Events, side: str, version: int | None = None) -> int:
    """The review's `calls` alone, without the cost of the rest."""
    return touchline_engine(setup, version).gained_by_calls(setup, events, Side(side))


def who_played(setup: Setup, events: Events, side: str) -> list[int]:
    """Shirt numbers, substitutes included, under any rules."""
    return engine_of(setup).who_played(setup, events, Side(side))
