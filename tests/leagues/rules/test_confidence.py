from dataclasses import replace

import pytest

from leagues.rules import confidence
from leagues.rules.confidence import Reason, Showing

BEHIND = Showing(matches=46, on_target=False, lead=-10)


def changes(showing):
    return {reason.kind: reason.change for reason in confidence.reasons(showing)}


def test_the_further_behind_the_more_it_costs():
    assert changes(replace(BEHIND, lead=-20))["behind"] < changes(BEHIND)["behind"] < 0


def test_a_point_weighs_more_in_a_short_season():
    assert changes(replace(BEHIND, matches=14))["behind"] < changes(BEHIND)["behind"]


def test_bad_luck_excuses_part_of_a_shortfall():
    moved = changes(replace(BEHIND, luck=-10))
    assert 0 < moved["unlucky"] < -moved["behind"]


def test_bad_luck_never_turns_a_shortfall_into_a_gain():
    assert sum(changes(replace(BEHIND, luck=-40)).values()) == 0


def test_good_luck_is_not_held_against_him():
    assert changes(replace(BEHIND, luck=10)) == changes(BEHIND)


def test_promotion_by_the_play_offs_wipes_out_a_shortfall():
    promoted = replace(BEHIND, on_target=True, is_over=True, promoted=True)
    assert changes(promoted) == {"promotion": confidence.PROMOTION}


def test_a_relegation_that_the_board_foresaw_costs_less():
    down = replace(BEHIND, relegated=True)
    assert changes(down)["relegation"] < changes(replace(down, rated_to_go_down=True))["relegation"]


def test_the_cup_and_debt_count():
    showing = Showing(46, True, 0, won_cup=True, giants_killed=2, in_debt=True)
    assert changes(showing) == {"cup": 15, "giant_killing": 6, "debt": -8}


@pytest.mark.parametrize(("last_season", "start"), [(None, 60), (95, 80), (50, 50), (0, 35)])
def test_a_summer_fades_the_boards_feelings_but_does_not_end_them(last_season, start):
    assert confidence.at_start(last_season) == start


def test_a_warned_manager_starts_above_the_line():
    assert confidence.at_start(0) > confidence.WARNING_LINE


def test_meeting_the_target_always_saves_him():
    assert not confidence.is_failing(0, on_target=True)


@pytest.mark.parametrize(("change", "figure"), [(90, 100), (-90, 0)])
def test_confidence_stays_on_its_scale(change, figure):
    assert confidence.after(50, [Reason("cup", change)]) == figure


@pytest.mark.parametrize(
    ("stored", "words"),
    [(["behind", -1, 1], "1 point short"), (["giant_killing", 6, 2], "2 giant-killings")],
)
def test_a_stored_reason_is_worded_when_read(stored, words):
    assert words in Reason(*stored).text
