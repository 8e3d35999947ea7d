from random import Random

import pytest

from leagues.rules.clubs import MEAN_SKILL, SPREAD, invent_clubs, qualities
from leagues.rules.pyramid import MAX_CLUBS


def test_a_full_division_of_invented_clubs_comes_from_different_towns():
    assert len({club.name.split()[0] for club in invent_clubs(MAX_CLUBS, Random(1))}) == MAX_CLUBS


def test_a_new_club_has_a_name_of_its_own_even_when_every_town_is_taken():
    taken = []
    for seed in range(40):
        taken += [club.name for club in invent_clubs(1, Random(seed), taken)]
    assert len(set(taken)) == 40


def test_ratings_on_any_scale_keep_their_gaps():
    mean = MEAN_SKILL[1]
    expected = pytest.approx([mean + SPREAD, mean - SPREAD / 2, mean - SPREAD])
    assert qualities(2, [1900, 1600, 1500]) == qualities(2, [5, 2, 1]) == expected


def test_clubs_with_equal_ratings_or_in_an_even_league_are_equals():
    assert qualities(1, [7, 7]) == qualities(1, [9, 1], varied=False) == [MEAN_SKILL[0]] * 2
