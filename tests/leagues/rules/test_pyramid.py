from collections import Counter
from itertools import product

from leagues.rules.pyramid import LEVELS, next_division, pyramid_rating, upset_chance

ENGLAND = [20, 24, 24, 24]


def test_ratings_run_from_92_down_to_1():
    places = [(d, place) for d, size in enumerate(ENGLAND, 1) for place in range(1, size + 1)]
    assert [pyramid_rating(ENGLAND, *each) for each in places] == [*range(92, 0, -1)]


def test_the_designs_upset_figures_hold():
    percent = [round(float(upset_chance(24, 88, level)) * 100, 1) for level in LEVELS]
    assert percent == [27.3, 13.6, 9.1, 6.8, 5.5, 4.5, 3.9]
    assert [round(float(upset_chance(1, top)) * 100, 2) for top in (91, 92)] == [1.10, 1.09]


def test_near_neighbours_are_never_favourites_over_those_above():
    assert upset_chance(44, 88) == 0.375
    for level in LEVELS:
        chances = [upset_chance(lower, 92, level) for lower in range(1, 93)]
        assert chances == sorted(set(chances))
        assert chances[-1] == 0.5


def test_three_go_up_and_down_in_england():
    moves = [next_division(ENGLAND, 2, place) for place in range(1, 25)]
    assert moves == [1] * 3 + [2] * 18 + [3] * 3


def test_divisions_of_any_size_keep_their_size():
    for sizes in product([2, 3, 8, 24], repeat=3):
        places = [(d, place) for d, size in enumerate(sizes, 1) for place in range(1, size + 1)]
        after = Counter(next_division(sizes, *each) for each in places)
        assert after == dict(enumerate(sizes, 1))
