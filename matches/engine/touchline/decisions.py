"""What people said during a match, and why some of it is not allowed.

{"home": {"3": {"call": "press"}}, "away": {}}
"""

from typing import NamedTuple

from matches.engine.formats import Json
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, Call


class Objection(NamedTuple):
    code: str  # Stable, for programs.
    words: str


class NotAllowed(ValueError):
    """The plans or decisions given are not ones by which this match can be played."""


def decision_for(decisions: Json, side: Side, spell: int) -> Json:
    decision: Json = decisions.get(side, {}).get(str(spell), {})
    return decision


def changes_in(decision: Json) -> Json:
    """All but the call. An empty change is none."""
    return {key: value for key, value in decision.items() if key != "call" and value}


def call_objection(call: object, barred: str | None) -> Objection | None:
    if call not in CALLS:
        return Objection("unknown_call", "A call is press, keep or counter.")
    if call == barred:
        label = Call(str(call)).label
        return Objection("barred", f"{label} was beaten in the last spell, so it is barred.")
    return None
