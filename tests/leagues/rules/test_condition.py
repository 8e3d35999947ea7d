from random import Random

import pytest

from leagues.rules import condition
from tests.support.squads import even_squad


def test_playing_every_match_wears_a_player_down_to_a_floor_and_rest_restores_him():
    fitness, random = 20, Random(1)
    for _ in range(100):
        fitness = condition.after_playing(fitness, random)
    assert fitness == 12
    assert [condition.after_resting(each) for each in (12, 19)] == [15, 20]


def test_the_tired_are_injured_more_often():
    def injuries(fitness):
        player, random = even_squad()[0]._replace(fitness=fitness), Random(1)
        return sum(condition.injury(player, random) is not None for _ in range(5000))

    assert injuries(12) > 2 * injuries(20) > 0


@pytest.mark.parametrize(
    ("morale", "result", "after"),
    [
        (9, "W", 10),
        (9, "L", 8),
        (9, "D", 9),
        (14, "D", 13),
        (4, "D", 5),
        (18, "W", 18),
        (1, "L", 1),
    ],
)
def test_morale_follows_results_within_its_bounds(morale, result, after):
    assert condition.morale_after(morale, result == "W", result == "L") == after
