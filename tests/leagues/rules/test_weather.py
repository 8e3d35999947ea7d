from collections import Counter
from random import Random

import pytest

from leagues.rules.weather import draw_weathers, forecast, stock


@pytest.mark.parametrize(("matches", "clear", "storm", "other"), [(56, 6, 6, 4), (380, 31, 30, 29)])
def test_the_worked_examples_hold(matches, clear, storm, other):
    assert stock(matches) == {6: clear, 30: storm} | dict.fromkeys(range(8, 30, 2), other)


@pytest.mark.parametrize("legs", [1, 2])
def test_every_championship_uses_each_weather_equally_and_the_extremes_for_the_rest(legs):
    for clubs in range(2, 25):
        matches = clubs * (clubs - 1) // 2 * legs
        used = Counter(draw_weathers(matches, Random(clubs)))
        assert used.total() == matches
        assert {used[passive] for passive in range(8, 30, 2)} == {matches // 13}
        assert used[6] - used[30] == matches % 13 % 2


def test_the_order_is_drawn():
    assert draw_weathers(56, Random(1)) != draw_weathers(56, Random(2))


def test_the_forecast_is_what_has_not_been_shown():
    weathers = draw_weathers(56, Random(1))
    assert +Counter(forecast(56, weathers[:20])) == Counter(weathers[20:])
