import sqlite3
from datetime import time, timedelta

import pytest
from django.db import connection

from ftbl_site import bulk
from ftbl_site.accounts.models import User
from leagues import tasks
from leagues.hosting import exhibitions, joining, owning
from leagues.models import League
from leagues.rules.timetable import Timetable
from matches.models import Match

Stage = League.Stage


def test_an_exhibition_of_each_format_is_founded_once(host):
    exhibitions.keep_running()
    exhibitions.keep_running()
    assert sorted(League.objects.values_list("format", flat=True)) == ["pitch", "wheel"]


def test_an_exhibition_runs_season_after_season_and_keeps_its_matches_for_a_day(host, clock):
    league = host.play_season(host.league(clubs=2))
    host.play_round(league)
    clock.advance(timedelta(hours=23))
    tasks.tidy()
    assert Match.objects.count() == 4
    clock.advance(timedelta(hours=2))
    tasks.tidy()
    assert ([season.number for season in league.seasons.all()], Match.objects.count()) == ([2], 2)


def test_a_live_league_that_everybody_left_goes_after_a_day(host, clock, owner):
    joining.leave(host.league(owner), owner)
    tasks.tidy()
    assert League.objects.exists()
    clock.advance(timedelta(hours=25))
    tasks.tidy()
    assert not League.objects.exists()
    assert not Match.objects.exists()


def test_a_scheduled_league_that_everybody_left_goes_after_a_month(host, clock, owner, member):
    fridays = Timetable((4,), (time(16),), "UTC")
    joining.leave(host.league(owner, timetable=fridays), owner)
    paused = host.league(member, timetable=fridays)
    owning.set_paused(paused, True)
    clock.advance(timedelta(days=29))
    tasks.tidy()
    assert League.objects.count() == 2
    clock.advance(timedelta(days=2))
    tasks.tidy()
    assert League.objects.get() == paused


def test_a_stale_guest_goes_with_his_finished_league(host, clock, make_user):
    host.play_season(host.league(make_user("Gone", is_guest=True), clubs=2))
    clock.advance(timedelta(days=31))
    tasks.tidy()
    assert (League.objects.count(), User.objects.count()) == (0, 0)


def test_careers_running_leagues_accounts_and_operators_lobbies_are_never_cleared(
    host, clock, make_user, owner
):
    host.league(make_user("Solo", is_guest=True), kind=League.Kind.CAREER)
    host.league(make_user("Busy", is_guest=True))
    host.play_season(host.league(owner, clubs=2))
    host.lobby(kind=League.Kind.HOSTED)
    clock.advance(timedelta(days=400))
    tasks.tidy()
    assert (League.objects.count(), User.objects.count()) == (4, 3)


def test_a_scheduled_league_goes_once_its_guests_have_stopped_coming(host, clock, make_user):
    fridays = Timetable((4,), (time(16),), "UTC")
    host.play_season(host.league(make_user("Gone", is_guest=True), timetable=fridays))
    clock.advance(timedelta(days=31))
    tasks.tidy()
    assert (League.objects.count(), User.objects.count()) == (0, 0)


@pytest.mark.skipif(connection.vendor != "sqlite", reason="only SQLite limits a query's variables")
def test_a_career_with_more_rows_than_a_query_can_name_goes_with_its_owner(
    host, owner, monkeypatch
):
    league = host.league(owner, kind=League.Kind.CAREER)
    monkeypatch.setattr(bulk, "DELETED_AT_ONCE", 20)
    match = Match.objects.values("room_id", "format", "home", "away").first()
    Match.objects.bulk_create(Match(**match) for _ in range(100))
    before = connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, 60)
    try:
        owner.delete()
    finally:
        connection.connection.setlimit(sqlite3.SQLITE_LIMIT_VARIABLE_NUMBER, before)
    assert not League.objects.filter(pk=league.pk).exists()
