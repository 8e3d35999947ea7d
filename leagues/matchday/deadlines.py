"""When a league next moves on. The database holds the deadline; tasks only act on it."""

from collections.abc import Callable
from datetime import datetime, timedelta

from django.db.models import Max, Q

from ftbl_site import clock
from leagues.matchday.queueing import LEASE as LEASE
from leagues.matchday.queueing import TASKS as TASKS
from leagues.matchday.queueing import lease_due as lease_due
from leagues.matchday.queueing import queue_due_leagues as queue_due_leagues
from leagues.matchday.queueing import queue_if_due, start_afresh
from leagues.models import Club, Fixture, League, Order
from leagues.rules.timetable import Timetable
from matches import rooms

Stage = League.Stage

ORDERS_TIME = timedelta(seconds=30)
BREATHER = timedelta(seconds=3)  # to take in one result before the next round starts
LAP_OF_HONOUR = timedelta(seconds=10)
SITTING_LAPSES = timedelta(hours=1)  # after a longer pause its managers have gone home


def enter(league: League, stage: str) -> None:
    league.stage, league.stage_since = stage, clock.now()
    start_afresh(league)
    reschedule(league)


def reschedule(league: League, announce: Callable[[int], None] = rooms.announce) -> None:
    """Save a locked league with the deadline that its state calls for, and tell its viewers."""
    now, was_due = clock.now(), league.due_at
    league.due_at = _deadline(league)
    if was_due is None and league.due_at and league.stage in (Stage.ORDERS, Stage.FINISHED):
        _wake(league, now)
    queue_if_due(league, now)
    league.save()
    announce(league.room_id)


def claim(league_id: int, *stages: str) -> League | None:
    """Lock a league whose work is still due. A repeated task gets None, and does nothing."""
    due = League.objects.filter(pk=league_id, stage__in=stages, due_at__lte=clock.now())
    return due.select_for_update(no_key=True).first()


def countdown(league: League) -> datetime | None:
    """The deadline that people may see. That of a round in play would give its end away."""
    return league.due_at if league.stage in (Stage.ORDERS, Stage.FINISHED) else None


def awaited_clubs(league: League) -> list[Club]:
    """The people's clubs that have a fixture in the round and have not pressed Ready."""
    fixtures = Fixture.objects.in_round(league)
    ready = Order.objects.filter(fixture__in=fixtures, ready=True)
    playing = Q(pk__in=fixtures.values("home")) | Q(pk__in=fixtures.values("away"))
    people = league.clubs.filter(playing, manager__isnull=False)
    return list(people.exclude(pk__in=ready.values("club")))


def _wake(league: League, now: datetime) -> None:
    """A league that stood still gives its managers their time afresh."""
    if league.pace != League.Pace.SOLO:
        if now - league.stage_since > SITTING_LAPSES:
            league.sitting_rounds_left = 0
        league.stage_since = now
        league.due_at = _deadline(league)


def _deadline(league: League) -> datetime | None:
    if league.stage in (Stage.DRAW, Stage.KICK_OFF):
        return league.stage_since
    if league.stage == Stage.PLAYING:
        last = Fixture.objects.in_round(league).aggregate(whistle=Max("match__ends_at"))
        whistle: datetime = last["whistle"]
        return whistle
    if league.stage == Stage.LOBBY or league.paused:
        return None
    if league.kind == League.Kind.EXHIBITION:
        return league.stage_since + (BREATHER if league.stage == Stage.ORDERS else LAP_OF_HONOUR)
    if not league.clubs.filter(manager__isnull=False).exists():
        return None
    return _kick_off_time(league) if league.stage == Stage.ORDERS else _new_season_time(league)


def _kick_off_time(league: League) -> datetime | None:
    if league.pace == League.Pace.SOLO:
        return _solo_kick_off_time(league)
    if league.between_sittings:
        return _next_sitting(league)
    if awaited_clubs(league):
        return league.stage_since + ORDERS_TIME
    soonest = league.stage_since + BREATHER
    if league.kind == League.Kind.QUICK and league.round_number == 2:
        # A short first round must not shut the door on someone a few seconds behind.
        return max(soonest, league.created_at + ORDERS_TIME)
    return soonest


def _solo_kick_off_time(league: League) -> datetime | None:
    if league.skip or league.sitting_rounds_left:
        return league.stage_since
    ready = Order.objects.filter(fixture__in=Fixture.objects.in_round(league), ready=True)
    return league.stage_since + BREATHER if ready.exists() else None


def _new_season_time(league: League) -> datetime | None:
    """Only a Scheduled league rolls over by itself: halfway to its next sitting."""
    if league.pace != League.Pace.SCHEDULED:
        return None
    return league.stage_since + (_next_sitting(league) - league.stage_since) / 2


def _next_sitting(league: League) -> datetime:
    return Timetable.from_json(league.timetable).next_sitting(league.stage_since)
