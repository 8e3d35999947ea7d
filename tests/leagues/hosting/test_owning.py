from dataclasses import replace
from datetime import time, timedelta

import pytest

from ftbl_site import clock as site_clock
from leagues.forms.pace import PaceForm
from leagues.hosting import owning
from leagues.models import Club, League
from leagues.rules.timetable import Timetable
from matches.models import Match
from matches.rooms import may_watch

DAILY = Timetable(tuple(range(7)), (time(16),), "Europe/London")
WEEK = 7 * 24 * 3600


def test_pausing_lets_the_round_in_play_finish_and_starts_no_other(host, owner):
    league = host.kick_off(host.league(owner))
    owning.set_paused(league, True)
    host.step(league)
    assert (league.round_number, league.stage, league.due_at) == (2, "orders", None)


def test_resuming_gives_managers_their_whole_time_again(host, owner, clock):
    league = host.league(owner)
    owning.set_paused(league, True)
    clock.advance(WEEK)
    owning.set_paused(league, False)
    league.refresh_from_db()
    assert league.due_at - site_clock.now() > timedelta(seconds=29)


def test_sittings_missed_during_a_pause_are_not_made_up(host, owner, clock):
    league = host.league(owner, timetable=DAILY)
    owning.set_paused(league, True)
    clock.advance(WEEK)
    owning.set_paused(league, False)
    league.refresh_from_db()
    assert league.due_at == DAILY.next_sitting(site_clock.now())


def test_a_new_timetable_never_sets_a_kick_off_in_the_past(host, owner, clock):
    league = host.league(owner, timetable=Timetable((4,), (time(16),), "UTC"))
    clock.advance(WEEK)
    owning.set_timetable(league, DAILY)
    league.refresh_from_db()
    assert league.due_at == DAILY.next_sitting(site_clock.now())


def test_a_scheduled_league_can_go_live(host, owner):
    league = host.league(owner, timetable=DAILY)
    owning.set_timetable(league, None)
    league.refresh_from_db()
    assert (league.pace, league.timetable) == ("live", None)
    assert league.due_at - site_clock.now() <= timedelta(seconds=30)


def test_a_removed_manager_loses_his_club_and_the_private_league(host, owner, member):
    league = host.league(owner, member, public=False)
    owning.remove_member(league, member.pk)
    assert not member.clubs.exists()
    assert not may_watch(league.room, member)


def test_the_owner_cannot_be_removed(host, owner):
    with pytest.raises(owning.NotPossible, match="Hand the league over"):
        owning.remove_member(host.lobby(owner), owner.pk)


def test_a_league_is_handed_only_to_one_of_its_managers(host, owner, member, outsider):
    league = host.lobby(owner, member)
    with pytest.raises(owning.NotPossible, match="one of its managers"):
        owning.hand_over(league, outsider.pk)
    owning.hand_over(league, member.pk)
    assert League.objects.get().owner == member


def test_a_career_cannot_be_given_a_timetable(host, owner):
    with pytest.raises(owning.NotPossible):
        owning.set_timetable(host.lobby(owner, kind=League.Kind.CAREER), DAILY)


def test_deleting_a_league_in_mid_round_leaves_nothing(host, owner):
    owning.delete(host.kick_off(host.play_round(host.league(owner, management=True))))
    assert [model.objects.count() for model in (League, Club, Match)] == [0, 0, 0]


def test_rounds_missed_under_a_timetable_cost_no_seat_when_the_league_goes_live(host, owner):
    league = host.play_round(host.league(owner, timetable=DAILY), 3)
    owning.set_timetable(league, None)
    host.play_round(league)
    assert owner.clubs.exists()


def test_the_rest_of_a_sitting_is_not_played_on_resuming_days_later(host, owner, clock):
    league = host.play_round(host.league(owner, timetable=replace(DAILY, rounds=3)))
    owning.set_paused(league, True)
    clock.advance(WEEK)
    owning.set_paused(league, False)
    league.refresh_from_db()
    assert league.due_at == DAILY.next_sitting(site_clock.now())


def test_a_sitting_carries_on_after_a_short_pause(host, owner, clock):
    league = host.play_round(host.league(owner, timetable=replace(DAILY, rounds=3)))
    owning.set_paused(league, True)
    clock.advance(600)
    owning.set_paused(league, False)
    league.refresh_from_db()
    assert league.due_at - site_clock.now() == timedelta(seconds=30)


def test_a_league_that_goes_live_remembers_its_timetable(host, owner):
    league = host.league(owner, timetable=DAILY)
    owning.set_timetable(league, None)
    league.refresh_from_db()
    assert PaceForm.showing(league).initial["weekdays"] == list(DAILY.weekdays)


def test_an_owner_whose_club_the_operator_hands_to_a_robot_keeps_his_league(host, owner):
    league = host.league(owner)
    owning.dismiss_manager(owner.clubs.get())
    assert (owner.clubs.count(), owner.owned_leagues.get()) == (0, league)
