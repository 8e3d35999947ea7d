"""The plans that robots and absent managers play by. `situations` has their layout."""

from collections.abc import Mapping

from matches.engine.formats import Json
from matches.engine.teams import Side
from matches.engine.touchline.calls import Call
from matches.engine.touchline.fronts import touchline_engine
from matches.engine.touchline.habits import HABITS, habit_share
from matches.engine.touchline.setups import TouchlineSetup

__all__ = ["HABITS", "habit_share", "habitual", "sound", "standing"]


def sound(setup: TouchlineSetup, side: str) -> Json:
    """The assistant's plan, which no rival can gain by reading."""
    return touchline_engine(setup).plan(setup, Side(side))


def habitual(setup: TouchlineSetup, side: str, habit: str, share: float) -> Json:
    """Follow the habit of that name for a share of the calls, and otherwise play soundly."""
    if not 0 <= share <= 1:
        raise ValueError("A habit's share is from 0 to 1.")
    return touchline_engine(setup).plan(setup, Side(side), HABITS[habit].favourites, share)


def standing(setup: TouchlineSetup, side: str, favourites: Mapping[str, str | None]) -> Json:
    """A call for when behind, level and ahead. Where there is none, or it is barred, be sound."""
    calls = {when: Call(call) for when, call in favourites.items() if call}
    return touchline_engine(setup).plan(setup, Side(side), calls, 1)
