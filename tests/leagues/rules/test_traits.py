from random import Random

from leagues.rules import ageing, condition, traits
from tests.support.squads import even_squad


def injuries(trait):
    player, random = even_squad()[0]._replace(trait=trait, fitness=12), Random(1)
    return sum(bool(condition.injury(player, random)) for _ in range(10_000))


def test_the_durable_are_injured_less_and_the_fragile_more():
    assert 2 * injuries("durable") < injuries("") < injuries("fragile") / 1.4


def test_a_late_bloomer_improves_until_29_and_holds_his_level_until_32():
    summers = [ageing.growth(age) + traits.growth("late_bloomer", age) for age in range(24, 33)]
    assert [(each > 0) - (each < 0) for each in summers] == [1, 1, 1, 1, 1, 0, 0, 0, -1]


def test_every_trait_has_a_name_and_says_what_it_does():
    assert set(traits.NAMES) == set(traits.EFFECTS) == set(traits.Trait)
