from collections import Counter
from itertools import combinations, permutations

import pytest

from leagues.rules.schedule import calendar, round_robin

SIZES = range(2, 25)


def grounds(rounds, club):
    return "".join("H" if club == p[0] else "A" for each in rounds for p in each if club in p)


@pytest.mark.parametrize("clubs", SIZES)
def test_playing_once_every_pair_meets_once_and_nobody_twice_a_round(clubs):
    rounds = round_robin(clubs, legs=1)
    assert sorted(tuple(sorted(p)) for r in rounds for p in r) == [*combinations(range(clubs), 2)]
    assert all(len({club for p in each for club in p}) == 2 * len(each) for each in rounds)


@pytest.mark.parametrize("clubs", SIZES)
def test_playing_twice_every_club_hosts_every_other(clubs):
    rounds = round_robin(clubs, legs=2)
    assert sorted(p for each in rounds for p in each) == [*permutations(range(clubs), 2)]


@pytest.mark.parametrize("clubs", SIZES)
def test_grounds_are_balanced_in_each_half_and_never_the_same_three_times_running(clubs):
    rounds = round_robin(clubs, legs=2)
    for half in rounds[: len(rounds) // 2], rounds[len(rounds) // 2 :]:
        at_home = [grounds(half, club).count("H") for club in range(clubs)]
        assert max(at_home) - min(at_home) <= 1
    for club in range(clubs):
        assert "HHH" not in grounds(rounds, club)
        assert "AAA" not in grounds(rounds, club)


def test_five_clubs_playing_once_have_ten_matches_and_a_bye_each():
    rounds = round_robin(5, legs=1)
    byes = [club for each in rounds for club in range(5) if not grounds([each], club)]
    assert sum(map(len, rounds)) == 10
    assert sorted(byes) == [0, 1, 2, 3, 4]


def test_twelve_clubs_have_five_or_six_home_games_in_the_first_half():
    assert {grounds(round_robin(12, 1), club).count("H") for club in range(12)} == {5, 6}


def test_divisions_of_different_sizes_start_and_finish_together():
    dates = calendar([20, 24, 24, 24], legs=2)
    assert Counter(division for date in dates for division in date.pairings) == {
        1: 38, 2: 46, 3: 46, 4: 46,
    }  # fmt: skip
    assert len(dates[0].pairings) == len(dates[-1].pairings) == 4


@pytest.mark.parametrize("sizes", [[2, 2], [2, 2, 2, 2], [3, 24], [20, 24, 24, 24]])
def test_cup_rounds_come_in_order_after_a_league_round(sizes):
    dates = calendar(sizes, legs=1)
    cup = [date for date in dates if date.cup_round]
    assert [date.cup_round for date in cup] == [*range(1, len(cup) + 1)]
    assert 2 ** (len(cup) - 1) < sum(sizes) <= 2 ** len(cup)
    assert cup[-1].name == "Cup final"
    assert dates[0].cup_round is None


def test_one_division_has_no_cup():
    assert not any(date.cup_round for date in calendar([8], legs=2))
