from collections import Counter, defaultdict
from fractions import Fraction
from statistics import fmean

import pytest

from matches.engine.odds import chance_through, odds_after, odds_before, wheel_odds
from matches.engine.play import play
from matches.engine.sectors import count_sectors
from matches.engine.weather import WEATHERS
from tests.support.setups import matches, pitch_setup, ragged_setup, seed, team, wheel_setup


@pytest.mark.parametrize("lead", [-3, -1, 0, 1, 2])
def test_the_wheels_odds_equal_a_count_of_every_way_the_spins_can_fall(lead):
    counts = count_sectors(24, 88, 12)
    home, away = Fraction(5 * 36 + 12, 36 * 36), Fraction(18 * 36 + 24, 36 * 36)
    leads = {lead: 1}
    for spins in range(11):
        exact = [sum(p for at, p in leads.items() if (at > 0) - (at < 0) == s) for s in (1, 0, -1)]
        assert wheel_odds(counts, spins, lead) == pytest.approx(exact, abs=1e-12)
        following = Counter()
        for at, chance in leads.items():
            following.update({at + 1: chance * home, at - 1: chance * away, at: chance / 3})
        leads = following


def test_more_spins_favour_the_stronger_side():
    wins = [wheel_odds(count_sectors(70, 40, 18), spins).home for spins in range(2, 11)]
    assert wins == sorted(set(wins))


def test_24_beats_88_on_the_wheel_about_one_tie_in_eight():
    ties = [
        wheel_setup(home_rating=240, away_rating=880, passive=p, knockout=True) for p in WEATHERS
    ]
    assert fmean(map(chance_through, ties)) == pytest.approx(0.12, abs=0.01)


def test_the_odds_always_add_up_to_one_and_end_certain():
    for number in range(40):
        setup = ragged_setup(number)
        events = play(seed(number), setup)
        for event in events:
            odds = odds_after(setup, event)
            assert (sum(odds), min(odds) >= 0) == (pytest.approx(1), True)
        assert odds[("home", None, "away").index(events[-1]["winner"])] == 1


def test_while_the_captain_is_in_play_the_odds_count_his_goal():
    captain = {"type": "spin", "colour": "yellow", "goal": None, "mini_times_left": 0}
    odds = odds_after(wheel_setup(), captain | {"score": {"home": 1, "away": 1}})
    assert odds == pytest.approx((8 / 36, 0, 28 / 36))


def test_sides_that_cannot_score_are_sure_to_draw():
    assert odds_before(pitch_setup(home=team(strength=1), away=team("Bury", 1))) == (0, 1, 0)


def test_a_tie_decided_by_rank_shows_odds_that_follow_rank_not_skill():
    setup = pitch_setup(home=team(strength=70), knockout=True, home_through=Fraction(1, 5))
    scores = [events[-1]["score"] for events in matches(setup, 400)]

    assert chance_through(setup) == 0.2
    lost = fmean(score["home"] < score["away"] for score in scores)
    assert lost == pytest.approx(odds_before(setup).away, abs=0.08)


def test_half_time_odds_on_the_pitch_come_true_about_as_often_as_they_say():
    setup, results = pitch_setup(), defaultdict(list)
    for events in matches(setup, 1200):
        (half_time,) = (each for each in events if each["type"] == "half_time")
        results[odds_after(setup, half_time).home].append(events[-1]["winner"] == "home")

    common = {said: fmean(won) for said, won in results.items() if len(won) > 200}
    assert len(common) == 3
    assert list(common.values()) == pytest.approx(list(common), abs=0.08)
