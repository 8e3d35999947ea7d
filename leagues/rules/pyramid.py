"""Divisions above one another: ratings by rank, upsets, and who goes up and down."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

MAX_DIVISIONS = 4
MIN_CLUBS, MAX_CLUBS = 2, 24
LEVELS = range(1, 8)
BOOST_PER_LEVEL = 5  # tenths of a point on each of a robot's lines
BEND = Fraction(1, 3)
PLAY_OFF_CLUBS = 4


class PromotionPlaces(NamedTuple):
    automatic: range
    play_offs: range


def pyramid_rating(sizes: Sequence[int], division: int, place: int) -> int:
    """A club's place among all the clubs, reversed: the very last is rated 1."""
    return sum(sizes[division - 1 :]) - place + 1


def upset_chance(rating: Fraction | int, opponent: Fraction | int, level: int = 1) -> Fraction:
    """The chance that the lower-rated of two clubs from different divisions goes through."""
    ratio = Fraction(min(rating, opponent)) / max(rating, opponent)
    if ratio <= BEND:
        return ratio / level
    # Unbent, 24 v 25 would be a 96% upset, so the line runs on to one half instead.
    at_bend = BEND / level
    return at_bend + (Fraction(1, 2) - at_bend) * (ratio - BEND) / (1 - BEND)


def level_factor(rating: Fraction, opponent: Fraction, level: int) -> Fraction:
    """What the level leaves of an underdog's chance; on the wheel it scales his rating."""
    return upset_chance(rating, opponent, level) / upset_chance(rating, opponent)


def robot_boost(level: int) -> int:
    return BOOST_PER_LEVEL * (level - 1)


def swaps(sizes: Sequence[int], upper: int) -> int:
    """How many clubs change places between division `upper` and the one below it."""
    if not 1 <= upper < len(sizes):
        return 0
    return max(1, min(3, min(sizes[upper - 1], sizes[upper]) // 4))


def promotion_places(sizes: Sequence[int], division: int, play_offs: bool) -> PromotionPlaces:
    """Play-offs are for the last place up. Where that is the champion's, there are none."""
    up = swaps(sizes, division - 1)
    if play_offs and up > 1:
        return PromotionPlaces(range(1, up), range(up, up + PLAY_OFF_CLUBS))
    return PromotionPlaces(range(1, up + 1), range(0))


def next_division(sizes: Sequence[int], division: int, place: int, play_offs: bool = False) -> int:
    """By the table alone, which leaves the play-offs' clubs where they are."""
    if place in promotion_places(sizes, division, play_offs).automatic:
        return division - 1
    if place > sizes[division - 1] - swaps(sizes, division):
        return division + 1
    return division
