"""The plans that robots and absent managers play by. `situations` has their layout."""

from collections.abc import Mapping
from typing import NamedTuple

from matches.engine.formats import Json, Setup
from matches.engine.teams import Side
from matches.engine.touchline.calls import STANDINGS, Call
from matches.engine.touchline.fronts import touchline_engine
from matches.engine.touchline.habits import HABITS, habit_share
from matches.engine.touchline.setups import TouchlineSetup

__all__ = ["HABITS", "Recipe", "from_recipes", "habit_share", "habitual", "sound"]


class Recipe(NamedTuple):
    """All that an engine needs to work a plan out. It is far smaller, so a match can store it."""

    share: float  # of the calls that go to a favourite; the rest are sound
    behind: str | None = None
    level: str | None = None
    ahead: str | None = None

    @classmethod
    def of(cls, favourites: Mapping[str, str | None], share: float = 1) -> "Recipe":
        if not 0 <= share <= 1:
            raise ValueError("A habit's share is from 0 to 1.")
        return cls(share, *map(favourites.get, STANDINGS))

    @classmethod
    def of_habit(cls, name: str, share: float) -> "Recipe":
        return cls.of(HABITS[name].favourites, share)

    def plan(self, setup: Setup, side: str, version: int | None = None) -> Json:
        calls = {when: Call(call) for when, call in zip(STANDINGS, self[1:], strict=True) if call}
        return touchline_engine(setup, version).plan(setup, Side(side), calls, self.share)


def from_recipes(setup: Setup, recipes: Json, version: int | None = None) -> Json:
    """Both are by side. A recipe that was stored as JSON comes back as a list."""
    return {side: Recipe(*recipe).plan(setup, side, version) for side, recipe in recipes.items()}


def sound(setup: TouchlineSetup, side: str) -> Json:
    """The assistant's plan, which no rival can gain by reading."""
    return Recipe(0).plan(setup, side)


def habitual(setup: TouchlineSetup, side: str, habit: str, share: float) -> Json:
    """Follow the habit of that name for a share of the calls, and otherwise play soundly."""
    return Recipe.of_habit(habit, share).plan(setup, side)
