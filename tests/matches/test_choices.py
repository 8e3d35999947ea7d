from datetime import timedelta

import pytest

from matches import choices
from matches.models import LatestChoice, Room


@pytest.fixture
def admit(clock, owner):
    room, start = Room.objects.create(), clock.now()

    def admit_choice(tab, seconds, subject="order", user=owner):
        return choices.admit(room.pk, user.pk, subject, tab, start + timedelta(seconds=seconds))

    return admit_choice


def test_a_repeat_is_not_applied_again(admit):
    assert [admit("a", -1), admit("a", -1)] == [True, False]


def test_a_tabs_older_choice_is_dropped_when_it_comes_second(admit):
    assert [admit("a", -2), admit("a", -3), admit("a", -1)] == [True, False, True]


def test_an_older_choice_from_another_tab_is_refused(admit):
    admit("a", -1)
    with pytest.raises(choices.Overtaken, match="another tab"):
        admit("b", -2)


def test_other_subjects_and_other_people_are_not_held_back(admit, member):
    admit("a", -1)
    assert admit("b", -2, subject="line-up")
    assert admit("b", -2, user=member)


def test_a_tab_whose_clock_runs_fast_does_not_shut_out_the_others(admit, clock):
    admit("a", 3600)
    clock.advance(1)
    assert admit("b", 1)


def test_choices_are_taken_after_the_clock_is_set_back(admit, clock):
    admit("a", 0)
    clock.advance(-3600)
    assert admit("b", -3600)


def test_old_notes_make_way_for_new_ones(admit, clock):
    admit("a", 0, subject="order 1")
    clock.advance(choices.KEPT.total_seconds() + 1)
    admit("a", 1, subject="order 2")
    assert LatestChoice.objects.get().subject == "order 2"
