from random import Random
from statistics import fmean

from leagues.rules import ageing
from tests.support.squads import even_squad


def aged(age):
    return [even_squad()[0]._replace(age=age)] * 200


def test_the_young_improve_and_the_old_decline():
    random = Random(1)
    young, prime, old = (
        fmean(ageing.a_year_on(player, random).ability for player in aged(age))
        for age in (19, 26, 33)
    )
    assert young > 3.1 > prime > 2.9 > old


def test_players_retire_between_32_and_35():
    random = Random(1)
    retired = {age: sum(ageing.retires(each, random) for each in aged(age)) for age in (31, 33, 35)}
    assert retired[31] == 0 < retired[33] < retired[35] == 200
