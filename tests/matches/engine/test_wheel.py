from collections import Counter
from fractions import Fraction
from itertools import pairwise

import pytest

from leagues.rules.pyramid import level_factor
from matches.engine.odds import chance_through, odds_before
from tests.support.setups import matches, wheel_setup, within_sampling_error

UNEVEN = wheel_setup(home_rating=240, away_rating=880, passive=12, home_order=2, away_order=5)


@pytest.fixture(scope="module")
def played():
    return matches(UNEVEN, 2000)


def of_type(kind, events):
    return [event for event in events if event["type"] == kind]


def test_a_match_has_the_sum_of_both_orders_and_extra_mini_times_are_free(played):
    for events in played:
        left = [spin["mini_times_left"] for spin in of_type("spin", events)]
        assert left == [6, 5, 4, 3, 2, 1, 0]


def test_every_sector_is_equally_likely(played):
    landings = Counter(spin["sector"] for events in played for spin in of_type("spin", events))
    assert all(within_sampling_error(landings[at], landings.total(), 1 / 36) for at in range(36))


def test_results_come_as_often_as_the_exact_odds_say(played):
    winners = Counter(events[-1]["winner"] for events in played)
    for winner, chance in zip(("home", None, "away"), odds_before(UNEVEN), strict=True):
        assert within_sampling_error(winners[winner], len(played), chance)


def test_black_is_a_home_goal_red_an_away_goal_and_nothing_else_scores(played):
    for events in played:
        for spin in of_type("spin", events):
            assert spin["colour"] == events[0]["sectors"][spin["sector"]]["colour"]
            scorer = spin["goal"] and spin["goal"]["side"]
            assert scorer == {"black": "home", "red": "away"}.get(spin["colour"])


def test_the_captain_is_followed_by_one_extra_spin_that_always_scores(played):
    extras = []
    for events in played:
        for event, following in pairwise(events):
            assert (event.get("colour") == "yellow") == (following["type"] == "captain_spin")
        extras += of_type("captain_spin", events)

    assert all(Counter(each["colours"]) == {"black": 12, "red": 24} for each in extras)
    home_goals = sum(each["goal"]["side"] == "home" for each in extras)
    assert within_sampling_error(home_goals, len(extras), 12 / 36)


def test_a_captain_with_an_owner_scores_at_once():
    setup = wheel_setup(home_rating=120, away_rating=630, passive=6)
    events = [event for match in matches(setup, 100) for event in match]

    assert {each["goal"]["side"] for each in events if each.get("colour") == "yellow"} == {"away"}
    assert not of_type("captain_spin", events)


def test_a_level_cup_tie_goes_to_sudden_death_and_ends_with_its_first_goal():
    level = 0
    for events in matches(wheel_setup(knockout=True, passive=30), 100):
        extra = [event for event in events if event.get("sudden_death")]
        assert events[-1]["winner"]
        if extra:
            level += 1
            assert [each for each in extra if each["goal"]] == [events[-2]]
            assert events[-1]["winner"] == events[-2]["goal"]["side"]
    assert level > 10


@pytest.mark.parametrize("level", [1, 4, 7])
def test_cup_ties_go_as_their_wheels_exact_odds_say(level):
    rating = round(440 * level_factor(Fraction(44), Fraction(88), level))
    setup = wheel_setup(home_rating=rating, away_rating=880, passive=24, knockout=True)
    through = sum(events[-1]["winner"] == "home" for events in matches(setup, 700))
    assert within_sampling_error(through, 700, chance_through(setup))
