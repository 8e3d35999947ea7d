from collections import Counter
from random import Random

import pytest

from leagues.rules.cup import neighbours
from leagues.rules.pyramid import promotion_places, swaps
from leagues.rules.schedule import count_rounds
from leagues.rules.shapes import SHAPES
from leagues.rules.shapes.base import Progress

CUP, GROUPS = SHAPES["cup"], SHAPES["groups"]
SIZES = range(2, 25)


def test_every_club_is_as_likely_to_get_a_bye():
    random = Random(1)
    draws = [neighbours(CUP.draw(range(6), random)) for _ in range(1500)]
    byes = Counter(club for draw in draws for club, rival in draw if rival is None)
    assert [byes[club] for club in range(6)] == pytest.approx([500] * 6, rel=0.12)


def test_either_club_of_a_tie_is_as_likely_to_be_at_home():
    random, final = Random(1), Progress([1, 2], 1, [1, 2], [])
    hosts = Counter(next(iter(next(CUP.pair(final, random))))[0] for _ in range(1000))
    assert hosts[1] == pytest.approx(500, rel=0.1)


@pytest.mark.parametrize("clubs", SIZES)
def test_the_plate_never_makes_a_cup_longer(clubs):
    assert count_rounds("cup", [clubs], 1) == (clubs - 1).bit_length()
    assert all(plate.rounds < CUP.rounds(clubs, 1) for plate in CUP.sequels(clubs))


@pytest.mark.parametrize("clubs", SIZES)
def test_each_group_gets_one_club_from_each_pot(clubs):
    groups = GROUPS.groups(GROUPS.draw(range(clubs), Random(clubs)))
    assert sorted(club for group in groups for club in group) == [*range(clubs)]
    for group in groups:
        assert [club // len(groups) for club in group] == [*range(len(group))]


@pytest.mark.parametrize("clubs", range(6, 25))
def test_two_clubs_of_one_group_can_meet_again_only_in_a_final(clubs):
    for sequel in GROUPS.sequels(clubs):
        middle = len(sequel.places) // 2
        for half in sequel.places[:middle], sequel.places[middle:]:
            groups = [source.part for source in half if source]
            assert len(groups) == len(set(groups))


@pytest.mark.parametrize("clubs", SIZES)
def test_play_offs_never_reach_the_champion_or_the_relegated(clubs):
    sizes = [24, clubs, 24]
    automatic, play_offs = promotion_places(sizes, 2, play_offs=True)
    assert 1 in automatic
    assert len(automatic) + bool(play_offs) == swaps(sizes, 1)
    assert max(play_offs, default=0) <= clubs - swaps(sizes, 2)
