"""In a cup tie between divisions, rank sets a handicap that gives the promised chance."""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from functools import cache, lru_cache

from matches.engine.touchline.setups import Pace, TouchlinePitchSetup

# In tenths of a line's score. At either end every bar is at its limit.
HANDICAPS = range(-511, 512)

Chance = Callable[[TouchlinePitchSetup], float]


def handicapped(setup: TouchlinePitchSetup, chance_through: Chance) -> TouchlinePitchSetup:
    if not setup.home_through:
        return setup
    # Only what the chance depends on, so that a preview and the kick-off share one search.
    bare = replace(setup, home_word="", away_word="", pace=Pace(), handicap=0)
    return replace(setup, handicap=_nearest(bare, chance_through))


@lru_cache(maxsize=128)
def _nearest(setup: TouchlinePitchSetup, chance_through: Chance) -> int:
    @cache
    def excess(handicap: int) -> float:
        return chance_through(replace(setup, handicap=handicap)) - float(setup.home_through or 0)

    above = bisect_left(HANDICAPS, 0.0, key=excess)
    return min(HANDICAPS[max(above - 1, 0) : above + 1], key=lambda each: abs(excess(each)))
