"""What a robot likes to call. Clubs store a habit's name, so never take one away."""

from collections.abc import Mapping
from typing import NamedTuple

from matches.engine.touchline.calls import STANDINGS, Call

FIRST_SHARE = 0.45
TOP_LEVEL = 7


class Habit(NamedTuple):
    words: str
    favourites: Mapping[str, Call]  # By standing: behind, level and ahead.


def _habit(words: str, *favourites: Call) -> Habit:
    return Habit(words, dict(zip(STANDINGS, favourites, strict=True)))


_PRESS, _KEEP, _COUNTER = Call

HABITS = {
    "presser": _habit("likes to press", _PRESS, _PRESS, _PRESS),
    "keeper": _habit("likes to keep the ball", _KEEP, _KEEP, _KEEP),
    "counterer": _habit("likes to counter", _COUNTER, _COUNTER, _COUNTER),
    "chaser": _habit("presses when behind, and otherwise keeps the ball", _PRESS, _KEEP, _KEEP),
    "closer": _habit("presses until ahead, then keeps the ball", _PRESS, _PRESS, _KEEP),
    "lurker": _habit("counters until behind, then presses", _PRESS, _COUNTER, _COUNTER),
}


def habit_share(level: int) -> float:
    """How often a robot follows its habit: most at level 1, and never at the top level."""
    return FIRST_SHARE * (TOP_LEVEL - level) / (TOP_LEVEL - 1)
