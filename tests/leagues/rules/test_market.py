from random import Random

from leagues.rules import market, money, squads
from tests.support.squads import changed, even_squad

SQUAD = even_squad()
PAR = squads.standard(SQUAD)
STAR = SQUAD[10]._replace(id=99, skill=4, asking_price=400_000)


def test_a_robot_buys_only_when_it_is_below_par_and_can_pay():
    assert market.wanted(SQUAD, PAR + 0.3, 600_000, [STAR]) == STAR
    assert market.wanted(SQUAD, PAR + 0.3, 400_000, [STAR]) is None
    assert market.wanted(SQUAD, PAR, 600_000, [STAR]) is None


def test_a_robot_bids_within_the_band_and_its_cash():
    dear, random = STAR._replace(asking_price=470_000), Random(1)
    bids = [market.robot_bid(dear, 10**6, random) for _ in range(50)]
    assert min(bids) >= 470_000
    assert max(bids) == money.band(4, 26).highest
    assert market.robot_bid(dear, 470_000, random) == 470_000


def test_a_robot_sells_a_reserve_when_crowded_and_a_regular_when_in_debt():
    crowded = changed(even_squad((2, 8, 7, 4)), 8, 9, 10, 16, 17, 21, skill=1)
    assert market.unwanted(even_squad((2, 6, 7, 4)), PAR, 0, Random(1)) is None
    assert market.unwanted(crowded, PAR, 0, Random(1)).skill == 1
    assert market.unwanted(crowded, PAR, -1, Random(1)).skill == 3


def test_equal_bids_are_settled_by_lot_behind_higher_ones():
    offers = [market.Offer(1, 7, 100), market.Offer(2, 7, 100), market.Offer(3, 7, 101)]
    orders = {tuple(o.club_id for o in market.in_order(offers, Random(n))) for n in range(20)}
    assert orders == {(3, 1, 2), (3, 2, 1)}
