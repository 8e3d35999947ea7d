from random import Random

import pytest

from leagues.rules import cup


@pytest.mark.parametrize("clubs", [4, 5, 7, 92, 96])
def test_the_highest_clubs_get_the_cups_byes(clubs):
    pairs = cup.neighbours(cup.draw_bracket(range(clubs), Random(1)))
    byes = sorted(first for first, second in pairs if second is None)
    assert byes == [*range(2 * len(pairs) - clubs)]
    assert sorted(club for pair in pairs for club in pair if club is not None) == [*range(clubs)]


def test_the_last_three_rounds_have_names_and_the_others_numbers():
    rounds = cup.rounds_for(92)
    names = [cup.round_name(number, rounds) for number in range(4, rounds + 1)]
    assert names == ["Cup round 4", "Cup quarter-finals", "Cup semi-finals", "Cup final"]
