from dataclasses import replace

import pytest

from tests.support.setups import team


def test_a_line_scores_18_hundredths_of_its_mean_strength_with_the_goalkeeper_in_defence():
    side = team(morale=12, goalkeeper=100, defender=50, midfielder=100, attacker=100)
    assert side.scores == (12, 10.8, 18, 18)


def test_a_lone_striker_is_joined_by_the_two_strongest_midfielders():
    side = team(formation="4-5-1", strength=40, attacker=100)
    players = tuple(
        each._replace(strength=70) if each.number > 8 else each for each in side.players
    )

    assert [each.number for each in replace(side, players=players).forwards] == [11, 9, 10]
    assert side.scores.attack == 10.8


def test_an_eleven_that_is_not_its_formation_is_refused():
    with pytest.raises(ValueError, match="do not make a 4-3-3"):
        replace(team(), formation="4-3-3")
    with pytest.raises(ValueError, match="2-3-5 is not a formation"):
        replace(team(), formation="2-3-5")


@pytest.mark.parametrize("strength", [0, 101])
def test_a_strength_outside_1_to_100_is_refused(strength):
    with pytest.raises(ValueError, match="strength"):
        team(attacker=strength)
