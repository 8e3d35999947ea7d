from random import Random

import pytest

from leagues.rules import lineups, rotation, squads
from leagues.rules.rotation import Instruction
from tests.support.squads import changed


@pytest.fixture
def squad():
    """Fresh and all alike. A player's id is his shirt number."""
    dealt = squads.deal(3, Random(1), Random(1))
    return [each._replace(id=each.number, skill=3, fitness=20) for each in dealt]


def ids(lineup):
    return [player.id for player in lineup.players]


def test_no_instruction_is_the_best_side_of_the_day(squad):
    squad = changed(squad, 6, skill=5, fitness=13)
    assert rotation.pick(squad, Instruction()) == lineups.pick(squad)


def test_a_tired_player_without_cover_plays_at_his_true_fitness(squad):
    squad = [each._replace(skill=1) for each in squad]
    keeper = rotation.pick(changed(squad, 1, skill=5, fitness=15), Instruction(18)).players[0]
    assert (keeper.id, keeper.fitness) == (1, 15)


def test_the_assistant_finds_a_formation_for_his_pinned_players(squad):
    squad = [each._replace(skill=1) if each.position == "attacker" else each for each in squad]
    attackers = [each.id for each in squad if each.position == "attacker"][:3]
    assert ids(rotation.pick(squad, Instruction(pinned=attackers)))[-3:] == attackers


def test_a_pinned_reserve_takes_the_place_of_the_weakest_in_his_position(squad):
    eleven = ids(lineups.pick(squad, "4-4-2"))
    reserve = next(
        each.id for each in squad if each.position == "defender" and each.id not in eleven
    )
    squad = changed(squad, eleven[3], skill=2)
    picked = rotation.pick(squad, Instruction(pinned=[reserve]), "4-4-2", eleven)
    assert ids(picked) == [*eleven[:3], reserve, *eleven[4:]]


def test_an_injured_player_is_left_out_though_pinned(squad):
    assert 6 not in ids(rotation.pick(changed(squad, 6, injured_for=2), Instruction(pinned=[6])))


def test_resting_sooner_keeps_a_usual_squad_stronger():
    dealt = [each._replace(id=each.number) for each in squads.deal(3, Random(1), Random(1))]
    never, late, soon = (rotation.forecast(dealt, Instruction(each)) for each in (None, 16, 18))
    assert never < late < soon
