"""A rating: how many points a match somebody's calls gain, against those of a sound caller.

Each match is one noisy reading of the gap between two callers, and a rating is the running best
guess from all such readings (a Kalman filter). The ball and the squads have no part in it.
"""

from math import hypot, inf, sqrt
from typing import NamedTuple

from leagues.rules.pyramid import LEVELS
from matches.engine.touchline import habit_share

SOUND = 1500  # the rating of a caller who can neither be read nor read anyone
A_POINT = 1000  # the gap in ratings that is worth a point a match
NOISE = 450  # the spread of one match's reading
DRIFT = 8  # how far a person's skill may move in a match, so that a rating never sets hard
PROVISIONAL_MATCHES = 20
WEEKLY_MATCHES = 5  # to be among the week's best

HABIT_COSTS = 220  # of its rating, for a robot that always followed its habit
SECOND_LEVEL, LEVEL_STEP = 1480, 50  # the rating at which Play now moves up, and again
REACH = 150  # how far above a person one can climb by beating him


class Estimate(NamedTuple):
    value: float = 1400
    deviation: float = 130
    matches: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


class Rival(NamedTuple):
    value: float
    deviation: float
    ceiling: float  # nobody rises past this by playing him


def level_for(value: float) -> int:
    return min(max(int((value - SECOND_LEVEL) // LEVEL_STEP) + 2, LEVELS[0]), LEVELS[-1])


def robot(level: int) -> Rival:
    """Its ceiling is half a step into the next level, where Play now has moved him on."""
    ceiling = SECOND_LEVEL + LEVEL_STEP * (level - 0.5) if level < LEVELS[-1] else inf
    return Rival(SOUND - HABIT_COSTS * habit_share(level), 0, ceiling)


def person(his: Estimate) -> Rival:
    """Anyone can make a newcomer, so beating one proves no more than beating the easiest robot."""
    easiest = robot(LEVELS[0]).ceiling
    ceiling = easiest if his.is_provisional else max(his.value + REACH, easiest)
    return Rival(his.value, his.deviation, ceiling)


def after(own: Estimate, rival: Rival, gained: float, noise: float = NOISE) -> Estimate:
    """`gained` is in points. Against a rival too far below him, he neither gains nor loses."""
    if own.value > rival.ceiling:
        return own
    doubt = hypot(own.deviation, DRIFT) ** 2
    weight = doubt / (doubt + hypot(noise, rival.deviation) ** 2)
    value = own.value + weight * (rival.value + A_POINT * gained - own.value)
    return Estimate(min(value, rival.ceiling), sqrt(doubt * (1 - weight)), own.matches + 1)
