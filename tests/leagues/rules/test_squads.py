from random import Random

import pytest

from leagues.rules import squads
from leagues.rules.names import surname
from tests.support.squads import even_squad


@pytest.mark.parametrize("quality", [2.24, 2.9, 3.3, 4.06])
@pytest.mark.parametrize("seed", range(5))
def test_a_dealt_squad_is_legal_and_of_the_quality_asked_for(quality, seed):
    squad = squads.deal(quality, Random(seed), Random(seed))
    assert squads.is_legal(squad)
    assert squads.standard(squad) == pytest.approx(quality, abs=0.11)
    assert len({each.number for each in squad}) == len({surname(each.name) for each in squad}) == 20
    assert all(1 <= each.skill <= 5 and 13 <= each.fitness <= 20 for each in squad)


def test_a_squad_cannot_spare_its_second_goalkeeper_or_its_sixteenth_player():
    usual, smallest = even_squad(), even_squad((2, 6, 5, 3))
    assert squads.why_needed(usual, usual[0]) == "a squad needs at least 2 goalkeepers"
    assert squads.why_needed(usual, usual[2]) is None
    assert squads.why_needed(smallest, smallest[2]) == "a squad needs at least 16 players"


def test_youngsters_fill_the_gaps_even_in_a_big_squad():
    arrivals = squads.youngsters(even_squad((0, 9, 9, 4)), 20, 3, Random(1))
    assert [(each.position, each.age) for each in arrivals] == [("goalkeeper", 18)] * 2
