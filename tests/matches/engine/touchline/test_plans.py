import json
from itertools import pairwise

import pytest

from matches.engine.touchline import HABITS, call_tally, habit_share, plans
from tests.support.touchline import pitch, timelines, wheel


def test_a_habit_fades_from_level_1_to_level_7():
    assert [habit_share(level) for level in (1, 4, 7)] == pytest.approx([0.45, 0.225, 0])


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_with_no_share_is_sound(habit):
    assert plans.habitual(wheel(), "away", habit, 0) == plans.sound(wheel(), "away")


def test_a_habit_takes_its_share_from_sound_play():
    made = plans.sound(wheel(), "home"), plans.habitual(wheel(), "home", "keeper", 0.45)
    (press, keep, counter), bent = (each["calls"][0]["0"][0] for each in made)
    assert bent == pytest.approx([0.55 * press, 0.55 * keep + 45, 0.55 * counter], abs=1)


@pytest.mark.parametrize("side", ["home", "away"])
def test_a_standing_plan_makes_its_call_whenever_it_is_not_barred(side):
    favourites = {"behind": "press", "level": None, "ahead": "keep"}
    made = {"behind": set(), "level": set(), "ahead": set()}
    plan = plans.Recipe.of(favourites).plan(wheel(), side)
    for events in timelines(wheel(), 20, **{side: plan}):
        for opened, called in pairwise(events):
            if called["type"] == "calls" and not opened["barred"][side]:
                for standing, tally in call_tally([called], side).items():
                    made[standing] |= {call for call, count in tally.items() if count}
    assert made == {"behind": {"press"}, "level": {"press", "keep", "counter"}, "ahead": {"keep"}}


def test_calls_are_tallied_by_the_sides_own_standing():
    calls, score = {"home": "keep", "away": "press"}, {"home": 2, "away": 1}
    tally = call_tally([{"type": "calls", "calls": calls, "score": score}] * 2, "away")
    assert (tally["behind"]["press"], sum(sum(each.values()) for each in tally.values())) == (2, 2)


@pytest.mark.parametrize("setup", [wheel(), pitch()], ids=["wheel", "pitch"])
def test_a_plan_for_six_spells_is_under_4_kb(setup):
    assert len(json.dumps(plans.sound(setup, "home"))) < 4000
