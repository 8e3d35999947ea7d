from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leagues.rules.pools import Pool, points_in_words, share_out


def test_exact_scores_share_the_pool_ahead_of_right_results():
    pool = Pool((2, 1), {"ann": (2, 1), "bob": (2, 1), "cy": (1, 0)})
    assert share_out([[pool]]) == ({"ann": Fraction(3, 2), "bob": Fraction(3, 2)}, 0)


def test_right_results_share_it_when_nobody_has_the_score():
    pool = Pool((2, 2), {"ann": (0, 0), "bob": (2, 1), "cy": (1, 2)})
    assert share_out([[pool]]) == ({"ann": 3}, 0)


def test_a_pool_that_nobody_wins_rolls_over_to_the_next_round_that_has_any():
    missed = Pool((0, 1), {"ann": (1, 0), "bob": (1, 1), "cy": (2, 0)})
    later = [Pool((1, 0), {"di": (1, 0)}), Pool((1, 0), {"ed": (0, 0)})]
    assert share_out([[missed], [], later]) == ({"di": Fraction(5, 2)}, Fraction(5, 2))


scores = st.tuples(st.integers(0, 3), st.integers(0, 3))
matches = st.tuples(scores, st.lists(scores, min_size=1, max_size=7))


@given(st.lists(st.lists(matches, max_size=4), max_size=8))
def test_every_point_put_in_is_won_or_still_rolling(season):
    rounds = [
        [Pool(score, {(r, m, p): each for p, each in enumerate(said)}) for m, (score, said) in date]
        for r, date in enumerate(map(enumerate, season))
    ]
    won, rolled_over = share_out(rounds)
    assert sum(won.values()) + rolled_over == sum(len(said) for date in season for _, said in date)


@pytest.mark.parametrize(("points", "words"), [(0, "0"), (10, "10"), (Fraction(7, 3), "2.33")])
def test_points_are_shown_without_needless_places(points, words):
    assert points_in_words(points) == words
