import pytest

from leagues.rules import money


@pytest.mark.parametrize("skill", range(1, 6))
def test_the_dearest_sale_never_brings_in_more_than_the_cheapest_purchase_costs(skill):
    for age in range(18, 37):
        band = money.band(skill, age)
        assert 0 < money.proceeds(band.highest) <= band.lowest < money.value(skill, age)


@pytest.mark.parametrize("clubs", [2, 6, 24])
def test_prizes_fall_with_place_and_with_division(clubs):
    prizes = [money.prize(1, place, clubs) for place in range(1, clubs + 1)]
    assert prizes == sorted(set(prizes), reverse=True)
    assert prizes[-1] > money.prize(2, clubs, clubs) > 0


def test_a_club_is_made_to_sell_only_after_a_round_in_debt():
    assert not money.must_sell(0, -900_000)
    assert not money.must_sell(-1, -150_000)
    assert money.must_sell(-1, -150_001)
