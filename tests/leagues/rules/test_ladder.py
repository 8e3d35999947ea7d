import pytest

from leagues.rules import ladder
from leagues.rules.ladder import Estimate
from leagues.rules.pyramid import LEVELS


def after_many(rival, gained, own=Estimate()):  # noqa: B008
    for _ in range(300):
        own = ladder.after(own, rival, gained)
    return own


def test_a_caller_who_breaks_even_with_a_sound_robot_is_rated_as_sound():
    assert after_many(ladder.robot(7), 0).value == pytest.approx(ladder.SOUND, abs=1)


def test_a_tenth_of_a_point_a_match_is_a_hundred():
    assert after_many(ladder.robot(7), 0.1).value == pytest.approx(1600, abs=1)


def test_a_newcomer_moves_further_than_a_regular():
    regular = after_many(ladder.robot(7), -0.1)
    moves = [
        ladder.after(each, ladder.robot(7), 0.5).value - each.value
        for each in (Estimate(), regular)
    ]
    assert moves[0] > 3 * moves[1] > 0


@pytest.mark.parametrize("level", LEVELS[:-1])
def test_beating_one_level_for_ever_leads_only_to_the_next(level):
    assert ladder.level_for(after_many(ladder.robot(level), 2).value) == level + 1


def test_beating_newcomers_for_ever_leads_no_further_than_the_easiest_robots():
    assert after_many(ladder.person(Estimate()), 2).value == ladder.robot(1).ceiling


def test_a_match_that_could_not_raise_him_cannot_lower_him():
    expert = Estimate(1700, 60, 80)
    assert ladder.after(expert, ladder.robot(1), -1) == expert


def test_every_rating_has_a_level():
    assert [ladder.level_for(each) for each in (0, Estimate().value, 1480, 3000)] == [1, 1, 2, 7]
