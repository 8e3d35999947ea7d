from collections import Counter

import pytest

from matches.engine.odds import chance_through, odds_after, odds_before
from matches.engine.sectors import count_sectors
from matches.engine.touchline import CALLS
from matches.engine.touchline.calls import win_of
from matches.engine.touchline.v1.wheel import scoring_chances
from tests.support.setups import within_sampling_error
from tests.support.touchline import sealed, timelines, wheel

# 50 v 52.5 in weather 18: the home and away chances to score, in 36ths.
CHANCES = {
    "press": {"press": (9, 9), "keep": (15, 9), "counter": (1, 15)},
    "keep": {"press": (9, 15), "keep": (9, 9), "counter": (9, 0)},
    "counter": {"press": (15, 0), "keep": (1, 9), "counter": (9, 9)},
}
each_pair = pytest.mark.parametrize(
    ("home", "away"), [(home, away) for home in CHANCES for away in CHANCES]
)


def first_spell(played, home, away):
    return played.deciding("home", 1, call=home).deciding("away", 1, call=away).events[2:4]


@each_pair
def test_the_odds_use_the_chances_in_the_rules(home, away):
    win = win_of({"home": home, "away": away})
    assert scoring_chances(count_sectors(500, 525, 18), win) == CHANCES[home][away]


@each_pair
def test_the_wheel_that_is_played_has_those_chances(home, away):
    called, _ = first_spell(sealed(wheel(away_rating=525)), home, away)
    captain = 1  # the home side's, on this wheel
    scoring = len(called["scoring"]["home"]) + captain, len(called["scoring"]["away"])
    assert scoring == CHANCES[home][away]


@pytest.mark.parametrize(
    ("home", "away", "passive", "each_orders", "edge"),
    [(24, 88, 12, 3, -0.690790), (50, 50, 18, 3, 0.020135), (60, 21, 20, 2, 0.416814)],
)
def test_the_value_of_sound_play(home, away, passive, each_orders, edge):
    orders = {"home_order": each_orders, "away_order": each_orders}
    odds = odds_before(wheel(home_rating=home, away_rating=away, passive=passive, **orders))
    assert odds.home - odds.away == pytest.approx(edge, abs=5e-7)


def test_played_matches_agree_with_the_odds():
    setup = wheel(home_rating=700, away_rating=400, passive=22)
    winners = Counter(events[-1]["winner"] for events in timelines(setup, 1200))
    for winner, chance in zip(("home", None, "away"), odds_before(setup), strict=True):
        assert within_sampling_error(winners[winner], 1200, chance)


def test_played_cup_ties_agree_with_the_chance_to_go_through():
    setup = wheel(home_rating=250, home_order=1, away_order=1, passive=28, knockout=True)
    through = sum(events[-1]["winner"] == "home" for events in timelines(setup, 800))
    assert within_sampling_error(through, 800, chance_through(setup))


def test_no_spins_sector_depends_on_the_calls():
    for number in range(10):
        played = sealed(wheel(), number)
        landings = {
            tuple(each["sector"] for each in events if "sector" in each)
            for events in (played.deciding("home", 1, call=call).events for call in CALLS)
        }
        assert len(landings) == 1


def test_a_spin_says_what_the_calls_changed():
    seen = set()
    for number in range(60):
        _, spin = first_spell(sealed(wheel(), number), "counter", "press")
        if spin["colour"] != "yellow":
            seen.add((spin["colour"], spin["effect"], spin["goal"] and spin["goal"]["side"]))
    assert seen == {
        ("black", None, "home"),
        ("blue", "scored", "home"),
        ("blue", None, None),  # a goalkeeper
        ("red", "cleared", None),
        ("green", None, None),
    }


def test_sudden_death_takes_no_calls():
    ties = timelines(wheel(knockout=True, passive=30), 20)
    spins = [each for events in ties for each in events if each.get("sudden_death")]
    assert spins
    assert not any("spell" in each or "calls" in each for each in spins)


def test_the_odds_after_a_spin_are_those_when_the_next_calls_open():
    played = sealed(wheel())
    odds = {each["seq"]: odds_after(played.setup, each) for each in played.events}
    opened = [each["seq"] for each in played.events if each["type"] == "calls_open"]
    assert [odds[seq - 1] for seq in opened] == [odds[seq] for seq in opened]
