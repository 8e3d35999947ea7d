import pytest

from matches.engine.draws import Draws
from matches.engine.penalties import home_chance, shoot_out
from tests.support.setups import pitch_setup, seed, within_sampling_error


def tally(home, away):
    return {"home": home, "away": away}


def test_a_shoot_out_is_fair_and_stops_as_soon_as_it_is_decided():
    shoot_outs = [shoot_out(pitch_setup(), Draws(seed(number), {})) for number in range(300)]

    for kicks in shoot_outs:
        chances = [home_chance(kick["taken"], kick["penalties"], 0.75) for kick in kicks]
        assert all(0.0001 < chance < 0.9999 for chance in chances[:-1])
        assert round(chances[-1], 9) in (0, 1)
    assert min(map(len, shoot_outs)) < 10 < max(map(len, shoot_outs))
    ends = [kicks[-1]["penalties"] for kicks in shoot_outs]
    assert within_sampling_error(sum(end["home"] > end["away"] for end in ends), 300, 0.5)


@pytest.mark.parametrize(
    ("taken", "scored", "chance"),
    [((0, 0), (0, 0), 0.5), ((5, 4), (4, 3), 0.25 + 0.75 / 2), ((7, 6), (5, 5), 0.25 / 2)],
)
def test_the_chance_of_winning_follows_the_kicks(taken, scored, chance):
    assert home_chance(tally(*taken), tally(*scored), 0.75) == pytest.approx(chance)
