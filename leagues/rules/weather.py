"""A championship's weathers: a fixed stock, dealt in a secret order."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from matches.engine.weather import WEATHERS


def stock(matches: int) -> Counter[int]:
    """Every weather equally often, and what is left over shared by the two extremes."""
    each, rest = divmod(matches, len(WEATHERS))
    counts = Counter(dict.fromkeys(WEATHERS, each))
    counts[min(WEATHERS)] += rest - rest // 2
    counts[max(WEATHERS)] += rest // 2
    return counts


def draw_weathers(matches: int, random: Random) -> list[int]:
    return random.sample(list(stock(matches).elements()), matches)


def forecast(matches: int, shown: Iterable[int]) -> dict[int, int]:
    """How many of each weather are still to come, worked out from public facts alone."""
    left = stock(matches) - Counter(shown)
    return {passive: left[passive] for passive in WEATHERS}
