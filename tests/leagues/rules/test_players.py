from leagues.rules.players import POSITIONS, Footballer
from matches.engine.teams import Position

DEFENDER = Footballer("Ted Holt", Position.DEFENDER, age=26, ability=5, skill=5, fitness=20)


def test_a_player_is_weaker_the_further_he_is_from_his_own_line():
    assert [DEFENDER.strength_as(position) for position in POSITIONS] == [35, 100, 75, 55]


def test_the_weakest_injured_player_in_goal_still_has_a_strength_of_one():
    crocked = DEFENDER._replace(skill=1, fitness=1, injured_for=3)
    assert crocked.strength_as(Position.GOALKEEPER) == 1


def test_skill_stays_from_one_to_five_whatever_the_ability():
    assert [DEFENDER.with_ability(ability).skill for ability in (-3, 2.6, 9)] == [1, 3, 5]
