from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest

from leagues import tasks
from leagues.hosting import joining
from leagues.matchday import deadlines
from leagues.models import League, Round
from leagues.rules.timetable import Timetable
from matches.models import Match

Stage = League.Stage
EVERY_DAY = tuple(range(7))


def seconds_left(league, clock):
    return (league.due_at - clock.now()).total_seconds()


def test_a_live_round_waits_thirty_seconds_or_until_everybody_is_ready(host, clock, owner, member):
    league = host.league(owner, member)
    clock.advance(5)
    host.order(league, owner, 3)
    assert seconds_left(league, clock) == 25
    assert [club.manager for club in deadlines.awaited_clubs(league)] == [member]
    host.order(league, member, 3)
    assert seconds_left(league, clock) <= 0


def test_the_last_ready_queues_the_kick_off_without_a_tick(
    host, clock, owner, django_capture_on_commit_callbacks
):
    league = host.league(owner)
    clock.advance(5)
    with django_capture_on_commit_callbacks(execute=True):
        host.order(league, owner, 3)
    assert League.objects.get().stage == Stage.PLAYING


def test_no_countdown_gives_away_the_end_of_a_round(host, owner):
    league = host.league(owner)
    assert deadlines.countdown(league) == league.due_at
    assert deadlines.countdown(host.kick_off(league)) is None


def test_ticks_queue_due_work_once_until_its_lease_runs_out(
    host, clock, owner, django_capture_on_commit_callbacks
):
    host.league(owner)

    def queued_after(seconds):
        clock.advance(seconds)
        with django_capture_on_commit_callbacks() as queued:
            tasks.tick()
        return len(queued)

    assert [queued_after(seconds) for seconds in (29, 1, 1, 1, 3)] == [0, 1, 0, 0, 1]


def test_one_failing_league_does_not_hold_up_the_others(
    host, clock, owner, django_capture_on_commit_callbacks
):
    broken, sound = host.league(owner), host.league(owner)
    Match.objects.filter(room=broken.room).update(seed="not hex")
    clock.advance(30)
    with django_capture_on_commit_callbacks(execute=True):
        tasks.tick()
    stages = dict(League.objects.values_list("pk", "stage"))
    assert stages == {broken.pk: Stage.KICK_OFF, sound.pk: Stage.PLAYING}


@pytest.mark.parametrize("timetable", [None, Timetable(EVERY_DAY, (time(16),), "UTC")])
def test_after_a_week_off_play_resumes_at_a_watchable_pace(host, clock, owner, timetable):
    league = host.kick_off(host.league(owner, timetable=timetable))
    clock.advance(timedelta(days=7))
    host.step(league)
    assert league.round_number == 2
    assert seconds_left(league, clock) > 0


@pytest.mark.parametrize("start", [datetime(2027, 3, 26, 12), datetime(2027, 10, 29, 12)])  # noqa: DTZ001
def test_a_daily_league_plays_one_round_a_day_across_a_clock_change(host, clock, owner, start):
    clock.move_to(start.replace(tzinfo=UTC))
    timetable = Timetable(EVERY_DAY, (time(1, 30),), "Europe/London")
    host.play_round(host.league(owner, timetable=timetable), 4)
    played = Round.objects.exclude(kicked_off_at=None)
    days = [each.kicked_off_at.astimezone(ZoneInfo("Europe/London")).date() for each in played]
    assert days == [start.date() + timedelta(days=day) for day in (1, 2, 3, 4)]


def test_a_sitting_holds_its_rounds_at_the_live_pace_and_ready_does_not_start_it(
    host, clock, owner
):
    clock.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    league = host.league(owner, timetable=Timetable((4,), (time(16),), "UTC", rounds=2))
    host.order(league, owner, 3)
    assert league.due_at == datetime(2027, 1, 8, 16, tzinfo=UTC)
    assert seconds_left(host.play_round(league), clock) == 30
    assert host.play_round(league).due_at == datetime(2027, 1, 15, 16, tzinfo=UTC)


def test_a_scheduled_league_begins_its_next_season_before_its_next_sitting(host, clock, owner):
    clock.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    type(owner).objects.update(last_seen=clock.now())
    timetable = Timetable((4,), (time(16),), "UTC")
    league = host.play_season(host.league(owner, clubs=2, legs=1, timetable=timetable))
    host.until(league, Stage.ORDERS)
    assert (league.season.number, league.due_at) == (2, datetime(2027, 1, 15, 16, tzinfo=UTC))


def test_somebody_who_joins_late_gets_his_whole_time(host, clock, owner, member):
    league = host.league(owner)
    clock.advance(25)
    joining.join(league, member)
    league.refresh_from_db()
    assert seconds_left(league, clock) == 30


def test_late_arrivals_cannot_hold_a_round_up_for_ever(host, clock, owner, member, outsider):
    league, opened = host.league(owner), clock.now()
    for person in member, outsider:
        clock.advance(25)
        joining.join(league, person)
    league.refresh_from_db()
    assert league.due_at == opened + timedelta(seconds=60)


def test_a_sitting_that_is_overrun_follows_the_one_before(host, clock, owner):
    clock.move_to(datetime(2027, 1, 4, 12, tzinfo=UTC))
    timetable = Timetable((4,), (time(16), time(16, 2)), "UTC", rounds=3)
    league = host.play_round(host.league(owner, clubs=6, timetable=timetable), 6)
    assert clock.now() < datetime(2027, 1, 8, 16, 10, tzinfo=UTC)
    assert league.due_at == datetime(2027, 1, 15, 16, tzinfo=UTC)


def test_a_scheduled_league_whose_managers_stopped_coming_begins_no_new_season(host, clock, owner):
    league = host.league(owner, timetable=Timetable((4,), (time(16),), "UTC"))
    assert host.play_season(league).awaits_play_again
