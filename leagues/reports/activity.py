"""How much football is being played, and what is held up, for the operator."""

from datetime import UTC, date, datetime, time, timedelta
from typing import NamedTuple

from django.db.models import Count, F, Q
from django.db.models.functions import TruncDate

from ftbl_site import clock
from leagues.health import LATE
from leagues.models import Club, Friendly, League, PersonalResult
from matches import reveal
from matches.models import Match

ABOUT_TO_PLAY = timedelta(minutes=1)
STUCK = timedelta(minutes=5)

Stage = League.Stage


class LiveMatches(NamedTuple):
    people: int  # with at least one
    robots: int


class HoldUp(NamedTuple):
    league: League | None  # None: a friendly
    overdue: timedelta
    failures: int
    last_failure: str
    is_stuck: bool


def managers_in_play() -> set[int]:
    """The ids of those whose round or friendly is in play, or about to be."""
    now = clock.now()
    soon = Q(league__stage=Stage.ORDERS, league__due_at__lte=now + ABOUT_TO_PLAY)
    clubs = Club.objects.filter(soon | Q(league__stage__in=(Stage.KICK_OFF, Stage.PLAYING)))
    live = reveal.with_status(Match.objects.all(), reveal.Status.LIVE, now)
    friendlies = Friendly.objects.filter(Q(match__in=live) | Q(due_at__isnull=False))
    pairs = friendlies.values_list("challenge__challenger", "challenge__opponent")
    managers = clubs.exclude(manager=None).values_list("manager", flat=True)
    return {*managers, *(person for pair in pairs for person in pair)}


def live_matches() -> LiveMatches:
    live = reveal.with_status(Match.objects.all(), reveal.Status.LIVE, clock.now())
    robots = live.filter(
        friendly=None, fixture__home_tenure=None, fixture__away_tenure=None
    ).count()
    return LiveMatches(live.count() - robots, robots)


def matches_by_day(since: date) -> dict[date, int]:
    """Those with a person in them, from records that outlive their leagues."""
    period = datetime.combine(since, time(), UTC), clock.now()
    once_a_match = Q(rival=None) | Q(manager__lt=F("rival"))
    results = PersonalResult.objects.filter(once_a_match, ended_at__range=period)
    return dict(results.values_list(TruncDate("ended_at")).annotate(Count("pk")))


def hold_ups() -> list[HoldUp]:
    """What is late or failing, the longest overdue first."""
    now = clock.now()
    behind = Q(due_at__lt=now - LATE) | Q(due_at__lte=now, failures__gt=0)
    rows = *League.objects.filter(behind), *Friendly.objects.filter(behind)
    found = (
        HoldUp(
            row if isinstance(row, League) else None,
            now - row.due_at,
            row.failures,
            row.last_failure,
            is_stuck=row.failures > 0 or now - row.due_at > STUCK,
        )
        for row in rows
        if row.due_at
    )
    return sorted(found, key=lambda each: -each.overdue)
