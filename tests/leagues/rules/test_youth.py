from random import Random
from statistics import fmean

import pytest

from leagues.rules import youth
from tests.support.squads import even_squad


def boys(academy, quality=2.5):
    random = Random(academy)
    return [boy for _ in range(100) for boy in youth.intake(even_squad(), quality, academy, random)]


@pytest.mark.parametrize("quality", [2.2, 4.1])
@pytest.mark.parametrize("academy", range(5))
def test_potential_lies_in_a_range_that_is_never_a_single_figure(academy, quality):
    for boy in boys(academy, quality):
        assert 1 <= boy.lowest <= boy.potential <= boy.highest <= 5
        assert 0 < boy.highest - boy.lowest <= youth.RANGES[academy]


def test_each_level_of_academy_brings_better_boys():
    means = [fmean(boy.potential for boy in boys(academy)) for academy in range(5)]
    assert means == sorted(means)


def test_an_intake_has_a_boy_for_the_thinnest_position():
    first, *_ = youth.intake(even_squad((2, 7, 7, 3)), 2.5, 0, Random(1))
    assert first.player.position == "attacker"


def test_the_assistant_puts_need_before_promise():
    squad = even_squad((2, 7, 7, 3))
    assert youth.appeal(squad, "attacker", 2) > youth.appeal(squad, "defender", 4)
