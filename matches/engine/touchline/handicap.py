"""In a cup tie between divisions, rank sets a handicap that gives the promised chance."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from math import log

from matches.engine.touchline.setups import Pace, TouchlinePitchSetup

# In tenths of a line's score. At either end every bar is at its limit.
HANDICAPS = range(-511, 512)
USUAL_SLOPE = 0.04  # Log-odds for each of those tenths.

Chance = Callable[[TouchlinePitchSetup], float]


def handicapped(setup: TouchlinePitchSetup, chance_through: Chance) -> TouchlinePitchSetup:
    if not setup.home_through:
        return setup
    # Only what the chance depends on, so that a preview and the kick-off share one search.
    bare = replace(setup, home_word="", away_word="", pace=Pace(), handicap=0)
    return replace(setup, handicap=_nearest(bare, chance_through))


@lru_cache(maxsize=128)
def _nearest(setup: TouchlinePitchSetup, chance_through: Chance) -> int:
    """Each try solves a whole match, so aim by the log-odds, which are nearly a straight line."""
    wanted, chances = float(setup.home_through or 0), dict[int, float]()
    low, high, handicap = HANDICAPS[0] - 1, HANDICAPS[-1] + 1, 0
    while high - low > 1:
        chances[handicap] = chance_through(replace(setup, handicap=handicap))
        low, high = (handicap, high) if chances[handicap] < wanted else (low, handicap)
        aim = _aim(list(chances.items())[-2:], wanted)
        handicap = min(max(aim, low + 1), high - 1) if low <= aim <= high else (low + high) // 2
    either_side = [each for each in (low, high) if each in chances]
    return min(either_side, key=lambda each: abs(chances[each] - wanted))


def _aim(tries: list[tuple[int, float]], wanted: float) -> int:
    (before, earlier), (latest, chance) = tries[0], tries[-1]
    rise = _log_odds(chance) - _log_odds(earlier)
    slope = rise / (latest - before) if rise else USUAL_SLOPE
    return round(latest + (_log_odds(wanted) - _log_odds(chance)) / slope)


def _log_odds(chance: float) -> float:
    return log((chance + 1e-9) / (1 - chance + 1e-9))
