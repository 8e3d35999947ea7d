from datetime import time, timedelta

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
