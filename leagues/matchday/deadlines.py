"""When a league next moves on. The database holds the deadline; tasks only act on it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Q

from ftbl_site import clock
from leagues.matchday.queueing import LEASE as LEASE
from leagues.matchday.queueing import TASKS as TASKS
from leagues.matchday.queueing import lease_due as lease_due
from leagues.matchday.queueing import queue_due_leagues as queue_due_leagues
from leagues.matchday.queueing import queue_if_due, start_afresh
from leagues.models import Club, Fixture, League, Order
from leagues.rules.paces.base import BREATHER as BREATHER
from leagues.rules.paces.base import ORDERS_TIME as ORDERS_TIME
from matches import rooms

Stage = League.Stage


def enter(league: League, stage: str) -> None:
    league.stage, league.stage_since = stage, clock.now()
    start_afresh(league)
    reschedule(league)


def reschedule(league: League, announce: Callable[[int], None] = rooms.announce) -> None:
    """Save a locked league with the deadline that its state calls for, and tell its viewers."""
    now, was_due = clock.now(), league.due_at
    league.due_at = _deadline(league)
    if was_due is None and league.due_at and league.stage in (Stage.ORDERS, Stage.FINISHED):
        league.pace_rules.resume(league, now)
        league.due_at = _deadline(league)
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
    return list(people.select_related("tenure").exclude(pk__in=ready.values("club")))


def _deadline(league: League) -> datetime | None:
    if league.stage in (Stage.DRAW, Stage.KICK_OFF):
        return league.stage_since
    if league.stage == Stage.PLAYING:
        last = Fixture.objects.in_round(league).aggregate(whistle=Max("match__ends_at"))
        whistle: datetime = last["whistle"]
        return whistle
    if league.stage == Stage.LOBBY or league.paused:
        return None
    if league.allows.managers and not league.clubs.filter(manager__isnull=False).exists():
        return None
    if league.stage == Stage.ORDERS:
        return league.pace_rules.kick_off_time(league, _Managers(league))
    return league.pace_rules.new_season_time(league, _Managers(league))


@dataclass
class _Managers:
    """What a pace may ask about a league's people."""

    league: League

    @property
    def awaited_since(self) -> list[datetime]:
        return [club.tenure.began_at for club in awaited_clubs(self.league) if club.tenure]

    @property
    def any_ready(self) -> bool:
        fixtures = Fixture.objects.in_round(self.league)
        return Order.objects.filter(fixture__in=fixtures, ready=True).exists()

    @property
    def last_seen(self) -> datetime:
        seen: datetime = self.league.clubs.aggregate(seen=Max("manager__last_seen"))["seen"]
        return seen
