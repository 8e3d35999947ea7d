from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from math import floor

import pytest

from matches.engine.draws import Draws
from matches.engine.sectors import captains_wheel, count_sectors, lay_out
from matches.engine.weather import WEATHERS
from tests.support.setups import seed

RATINGS = range(1, 93)


@pytest.mark.parametrize(
    ("home", "away", "passive", "black", "red", "captain"),
    [
        (24, 88, 12, 5, 18, {"black": 12, "red": 24}),
        (88, 24, 6, 23, 6, {"black": 30, "red": 6}),
        (50, 50, 18, 9, 8, {"black": 8, "red": 28}),
        (1, 92, 30, 0, 5, {"black": 2, "red": 34}),
        (1, 400, 30, 0, 5, {"black": 1, "red": 35}),
        (60, 21, 20, 11, 4, {"owner": "home"}),
        (12, 63, 6, 5, 24, {"owner": "away"}),
        (100, 105, 16, 9, 10, {"owner": "home"}),
    ],
)
def test_the_worked_examples_hold(home, away, passive, black, red, captain):
    assert count_sectors(home, away, passive) == (black, red, passive // 2, passive // 2, captain)


def as_the_rules_say(home_part, home_is_higher, passive):
    s1 = (36 - passive) * home_part
    s2 = 36 - passive - s1
    if s1.denominator == 1:
        if home_is_higher:
            return s1 - 1, s2, {"owner": "home"}
        return s1, s2 - 1, {"owner": "away"}
    n1, n2 = (max(36 * (s.numerator % s.denominator) // s.denominator, 1) for s in (s1, s2))
    split = {"black": 36 - n2, "red": n2} if home_is_higher else {"black": n1, "red": 36 - n1}
    return floor(s1), floor(s2), split


def test_every_pair_of_ratings_in_every_weather_is_counted_as_the_rules_say():
    for home, away in product(RATINGS, RATINGS):
        r1 = home * Fraction("1.05")
        home_part, home_is_higher = r1 / (r1 + away), r1 >= away
        for passive in WEATHERS:
            black, red, green, blue, captain = count_sectors(home, away, passive)
            assert (black, red, captain) == as_the_rules_say(home_part, home_is_higher, passive)
            assert (green, blue, black + red + 1) == (passive // 2, passive // 2, 36 - passive)


def test_goals_are_shared_as_the_ratings_are_and_a_better_rating_never_hurts():
    for passive, away in product(WEATHERS, RATINGS):
        shares = [float(count_sectors(home, away, passive).home_share) for home in RATINGS]
        assert all(worse <= better for worse, better in pairwise(shares))
        for home, share in zip(RATINGS, shares, strict=True):
            assert abs(share - 1.05 * home / (1.05 * home + away)) < 0.005


@pytest.mark.parametrize(
    ("asked", "cause"), [((0, 50, 18), "rating"), ((50, 50, 7), "weather"), ((5, 5, 32), "weather")]
)
def test_an_impossible_wheel_is_refused_with_its_cause(asked, cause):
    with pytest.raises(ValueError, match=cause):
        count_sectors(*asked)


@pytest.mark.parametrize("passive", WEATHERS)
def test_the_wheel_holds_the_counts_six_goalkeepers_and_all_numbers_but_three_cards(passive):
    counts = count_sectors(24, 88, passive)
    sectors, cards = lay_out(counts, Draws(seed(passive), {}))

    colours = Counter(sector["colour"] for sector in sectors)
    assert [colours[each] for each in ("black", "red", "green", "blue")] == list(counts[:4])
    assert sectors[0] == {"colour": "yellow", "number": None}
    keepers = [(each["colour"], each["number"]) for each in sectors if each["number"] in (1, 22)]
    assert sorted(keepers) == [(colour, n) for colour in ("blue", "green") for n in (1, 1, 22)]
    outfield = [each["number"] for each in sectors if each["number"] not in (None, 1, 22)]
    assert len(cards) == 3
    assert sorted(outfield + cards) == [*range(2, 22), *range(23, 35)]


def test_the_captains_wheel_has_exactly_the_black_sectors_it_should():
    for black in range(1, 36):
        assert Counter(captains_wheel(black)) == {"black": black, "red": 36 - black}
