"""Handing the work that is due to the workers."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import TypeVar

from celery import signature
from django.db import transaction
from django.db.models import Q, QuerySet

from ftbl_site import clock
from leagues.models import Friendly, League

Stage = League.Stage
Timed = TypeVar("Timed", League, Friendly)

LEASE = timedelta(seconds=5)

TASKS: dict[str, str] = {
    Stage.DRAW: "leagues.tasks.draw_season",
    Stage.ORDERS: "leagues.tasks.kick_off_round",
    Stage.KICK_OFF: "leagues.tasks.kick_off_round",
    Stage.PLAYING: "leagues.tasks.settle_round",
    Stage.FINISHED: "leagues.tasks.roll_over_season",
}


def queue_if_due(league: League, now: datetime) -> None:
    """For a locked league that is about to be saved with a new deadline."""
    due = league.due_at is not None and league.due_at <= now
    league.leased_until = now + LEASE if due else None
    if due:
        _queue(league.pk, league.stage)


def queue_due_leagues() -> None:
    for league in lease_due(League.objects.only("stage", "due_at")):
        _queue(league.pk, league.stage)


def lease_due(rows: QuerySet[Timed]) -> Iterator[Timed]:
    """Those whose time has come, each leased for a while so that a backlog does not multiply."""
    now = clock.now()
    due = rows.filter(Q(leased_until=None) | Q(leased_until__lte=now), due_at__lte=now)
    for row in due.order_by("due_at"):
        if due.filter(pk=row.pk, due_at=row.due_at).update(leased_until=now + LEASE):
            yield row


def _queue(league_id: int, stage: str) -> None:
    # If the broker is away the write still stands, and a later tick finds the work.
    task = signature(TASKS[stage], args=(league_id,))
    transaction.on_commit(task.apply_async, robust=True)
