from random import Random

import pytest

from leagues.rules.clubs import MEAN_SKILL, SPREAD, invent_clubs, invent_colours, qualities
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


@pytest.mark.parametrize("seed", range(5))
def test_a_league_repeats_no_colour_shirt_or_kit_until_it_must(seed):
    random, kits = Random(seed), []
    for _ in range(MAX_CLUBS):
        kits.append(invent_colours(random, kits))
    assert len({colour for kit in kits[:5] for colour in kit}) == 10
    assert len({shirt for shirt, _ in kits[:11]}) == 11
    assert len(set(map(frozenset, kits))) == MAX_CLUBS
