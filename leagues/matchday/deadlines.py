"""When a league next moves on. The database holds the deadline; tasks only act on it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime

from django.db.models import Max, Q, QuerySet

from ftbl_site import bulk, clock
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import Gone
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

_LEAGUE_FIELDS = [field.name for field in League._meta.concrete_fields if not field.primary_key]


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
    bulk.save(league, _LEAGUE_FIELDS)
    announce(league.room_id)


def claim(league_id: int, *stages: str) -> League | None:
    """Lock a league whose work is still due. A repeated task gets None, and does nothing."""
    try:
        league = League.objects.lock(league_id)
    except Gone:
        return None
    is_due = league.due_at is not None and league.due_at <= clock.now()
    return league if is_due and league.stage in stages else None


def countdown(league: League) -> datetime | None:
    """The deadline that people may see. That of a round in play would give its end away."""
    return league.due_at if league.stage in (Stage.ORDERS, Stage.FINISHED) else None


def awaited_clubs(league: League) -> list[Club]:
    """The people's clubs that have a fixture in the round and have not pressed Ready."""
    clubs = _awaited(league.pk, league.season_id, league.round_number)
    for club in clubs:
        club.league = league
    return clubs


def _deadline(league: League) -> datetime | None:
    if league.stage in (Stage.DRAW, Stage.KICK_OFF):
        return league.stage_since
    if league.stage == Stage.PLAYING:
        return _last_whistle.first(league.season_id, league.round_number)
    if league.stage == Stage.LOBBY or league.paused:
        return None
    if league.allows.managers and not _any_manager(league.pk):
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


@prepared
def _awaited(league_id: Parameter, season_id: Parameter, number: Parameter) -> QuerySet[Club]:
    fixtures = Fixture.objects.filter(round__season=season_id, round__number=number)
    ready = Order.objects.filter(fixture__in=fixtures, ready=True)
    playing = Q(pk__in=fixtures.values("home")) | Q(pk__in=fixtures.values("away"))
    people = Club.objects.filter(playing, league=league_id, manager__isnull=False)
    return people.select_related("tenure").exclude(pk__in=ready.values("club"))


@prepared
def _last_whistle(season_id: Parameter, number: Parameter) -> QuerySet[Fixture, datetime | None]:
    played = Fixture.objects.filter(
        round__season=season_id, round__number=number, match__ends_at__isnull=False
    )
    return played.order_by("-match__ends_at").values_list("match__ends_at", flat=True)[:1]


@prepared
def _any_manager(league_id: Parameter) -> QuerySet[Club, int]:
    people = Club.objects.filter(league=league_id, manager__isnull=False)
    return people.values_list("pk", flat=True)[:1]
