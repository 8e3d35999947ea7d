from random import Random

from leagues.rules import form, money, offers
from tests.support.squads import even_squad


def test_no_fee_from_a_person_brings_a_seller_more_than_the_cheapest_purchase_costs():
    random, anyone = Random(1), even_squad()[0]
    for _ in range(2_000):
        player = anyone._replace(
            skill=random.randint(1, 5),
            age=random.randint(18, 35),
            form=random.randint(form.LOWEST, form.HIGHEST),
        )
        cheapest = money.band_of(player).lowest
        fee = random.randint(cheapest, offers.band(player).highest)
        assert 0 < offers.proceeds(player, fee) <= cheapest


def test_a_robots_offer_brings_in_more_than_he_is_worth():
    player = even_squad()[0]
    fees = [offers.robot_offer(player, Random(seed)) for seed in range(50)]
    assert money.proceeds(min(fees)) > money.value_of(player)
