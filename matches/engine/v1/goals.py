"""Win, draw and loss, worked out rather than sampled.

In both formats the number of goals does not depend on who scores them, so the odds follow from
the chance of each number of goals and the home side's share.
"""

from collections.abc import Iterable
from math import comb

from matches.engine.formats import Odds


def odds_from_goals(goals: Iterable[float], home_share: float, lead: int) -> Odds:
    home = draw = away = 0.0
    ahead, level, behind = float(lead > 0), float(lead == 0), float(lead < 0)
    for count, chance in enumerate(goals):
        home, draw, away = home + chance * ahead, draw + chance * level, away + chance * behind
        # One more goal changes the result only from level, or from a lead of one.
        cancelled_home = (1 - home_share) * _swing(count, 1 - lead, home_share)
        cancelled_away = home_share * _swing(count, -1 - lead, home_share)
        ahead += level * home_share - cancelled_home
        behind += level * (1 - home_share) - cancelled_away
        level = cancelled_home + cancelled_away
    total = home + draw + away
    return Odds(max(home / total, 0), draw / total, max(away / total, 0))


def binomial(tries: int, chance: float) -> list[float]:
    return [_swing(tries, 2 * hits - tries, chance) for hits in range(tries + 1)]


def _swing(goals: int, swing: int, home_share: float) -> float:
    """The chance that the home side scores `swing` more of these goals than the away side."""
    if (goals + swing) % 2 or not -goals <= swing <= goals:
        return 0
    home = (goals + swing) // 2
    return comb(goals, home) * home_share**home * (1 - home_share) ** (goals - home)
