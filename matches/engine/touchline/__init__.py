"""The Touchline rules: before each spell, both managers secretly make a call.

A timeline is a pure function of the seed, the setup, both sides' plans and what people decided.
"""

from matches.engine.touchline.calls import CALLS, Call, call_tally
from matches.engine.touchline.decisions import Objection
from matches.engine.touchline.fronts import gained_by_calls, objection, prepare, review, who_played
from matches.engine.touchline.habits import HABITS, habit_share
from matches.engine.touchline.setups import Reserve, TouchlineSetup

__all__ = [
    "CALLS",
    "HABITS",
    "Call",
    "Objection",
    "Reserve",
    "TouchlineSetup",
    "call_tally",
    "gained_by_calls",
    "habit_share",
    "objection",
    "prepare",
    "review",
    "who_played",
]
