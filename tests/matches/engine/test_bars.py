from dataclasses import replace

import pytest

from matches.engine.bars import Bars, bars_for, chances_for, duels
from matches.engine.teams import Side
from matches.engine.tunables import PitchTunables
from tests.support.setups import matches, pitch_setup, team, within_sampling_error

# Round numbers, so that each bar can be worked out by hand. Strength 50 is a line of 9,000.
PLAIN = PitchTunables(
    home_bonus=0,
    morale_weight=100,
    midfield_bar=10_000,
    midfield_weight=500,
    spare_midfielder=250,
    defence_bar=12_000,
    defence_weight=500,
    attack_weight=500,
    spare_defender=100,
)


def meeting(home=None, away=None, **tunables):
    home, away = (team(**{"strength": 50} | (each or {})) for each in (home, away))
    return pitch_setup(home=home, away=away, tunables=PLAIN._replace(**tunables))


def both(setup):
    return [bars_for(setup, side) for side in Side]


def test_equal_sides_on_neutral_ground_face_the_plain_bars():
    assert both(meeting()) == [Bars(10_000, 12_000)] * 2


def test_a_stronger_midfield_wins_the_ball_and_supplies_the_third_forward():
    assert both(meeting(home={"midfielder": 60})) == [Bars(9100, 11_700), Bars(10_900, 12_000)]


def test_a_stronger_defence_raises_the_rivals_defence_bar():
    setup = meeting(home={"defender": 60, "goalkeeper": 60})
    assert both(setup) == [Bars(10_000, 12_000), Bars(10_000, 12_900)]


def test_stronger_attackers_lower_their_own_defence_bar():
    assert both(meeting(home={"attacker": 65})) == [Bars(10_000, 11_100), Bars(10_000, 12_000)]


@pytest.mark.parametrize(
    "setup",
    [meeting(home_bonus=400), meeting(home={"morale": 13}), meeting(home={"boost": 4})],
    ids=["home ground", "morale", "boost"],
)
def test_a_lift_counts_in_every_line(setup):
    assert both(setup) == [Bars(9800, 11_800), Bars(10_200, 12_200)]


def test_a_spare_midfielder_helps_in_midfield_and_is_missed_in_defence():
    setup = meeting(home={"formation": "3-5-2"})
    assert both(setup) == [Bars(9750, 12_000), Bars(10_250, 11_350)]


def test_a_spare_attacker_cancels_a_spare_defender():
    setup = meeting(home={"formation": "4-3-3"}, away={"formation": "5-3-2"})
    assert bars_for(setup, Side.HOME) == Bars(10_000, 12_000)


def test_no_mismatch_takes_a_bar_past_its_limits():
    setup = meeting(home={"strength": 100}, away={"strength": 1})
    assert both(setup) == [Bars(3000, 3090), Bars(16_000, 16_000)]


def test_forwards_meet_defenders_and_midfielders_meet_each_other():
    zones = duels(team(formation="4-5-1"), team(formation="5-3-2"))
    assert {zone: [*map(len, sides)] for zone, sides in zones.items()} == {
        "midfield": [5, 3],
        "defence": [3, 5],
    }


def test_equal_players_win_half_of_the_tackles():
    lost, goal = chances_for(meeting(), Side.HOME)
    assert lost == pytest.approx(9.5 / 18)
    assert goal == pytest.approx(8.5 / 18 * 6.5 / 18 * 49 / 99)


def test_a_clearly_stronger_player_wins_every_tackle():
    setup = meeting(home={"midfielder": 61}, midfield_weight=0)
    assert [chances_for(setup, side).lost for side in Side] == pytest.approx([9 / 18, 10 / 18])


def test_the_chances_are_those_that_play_gives():
    setup = replace(pitch_setup(), home=team(strength=70, formation="4-3-3"))
    events = [event for match in matches(setup, 150) for event in match]
    outcomes = [event["outcome"] for event in events if event.get("side") == "home"]
    for outcome, chance in chances_for(setup, Side.HOME)._asdict().items():
        assert within_sampling_error(outcomes.count(outcome), len(outcomes), chance)
