"""Handing the work that is due to the workers, once, and again if it is lost or fails.

A league is leased when its task is queued. Only a tick that came through the same queue renews a
lease, and a tick expires sooner than a lease does. So any tick that finds a lease run out was
queued after the task: that task is not still waiting, however long the queue is.
"""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import TypeVar

from celery import signature
from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from ftbl_site import clock
from ftbl_site.server.database import is_outage
from leagues.models import Friendly, League
from matches import rooms

logger = logging.getLogger(__name__)

Stage = League.Stage
Timed = TypeVar("Timed", League, Friendly)

LEASE = timedelta(seconds=5)
LONGEST_BACK_OFF = timedelta(minutes=5)
MOST_FAILURES = 30_000  # a small integer column stops at 32,767
JUST_NOW = timedelta(seconds=1)  # not `now` itself, which a worker's clock may not have reached

TASKS: dict[str, str] = {
    Stage.DRAW: "leagues.tasks.draw_season",
    Stage.ORDERS: "leagues.tasks.kick_off_round",
    Stage.KICK_OFF: "leagues.tasks.kick_off_round",
    Stage.PLAYING: "leagues.tasks.settle_round",
    Stage.FINISHED: "leagues.tasks.roll_over_season",
}


def start_afresh(league: League) -> None:
    """For a locked league whose last task is done with, or no longer wanted."""
    league.leased_until, league.failures, league.last_failure = None, 0, ""


def queue_if_due(league: League, now: datetime) -> None:
    """For a locked league that is about to be saved with a new deadline."""
    if league.due_at is None or league.due_at > now:
        start_afresh(league)
        return
    # A career may have stood for weeks, but it has been overdue only since it was told to play.
    league.due_at = max(league.due_at, now - JUST_NOW)
    if league.leased_until is None:
        league.leased_until = now + LEASE
        _queue(league)


def queue_due_leagues(queue: str | None = None) -> None:
    """For the tick of one queue, or else for all."""
    leagues = League.objects.only("stage", "due_at", "leased_until", "skip", "divisions")
    for league in _unleased(leagues):
        may_lease = league.leased_until is None or queue in (None, queue_for(league))
        if may_lease and _lease(leagues, league):
            _queue(league)


def lease_due(rows: QuerySet[Timed]) -> Iterator[Timed]:
    """Those whose time has come, each leased for a while so that a backlog does not multiply."""
    return (row for row in _unleased(rows) if _lease(rows, row))


def queue_for(league: League) -> str:
    """A skip runs for as long as it is let, and a pyramid's new season takes a second or more."""
    new_pyramid = league.stage in (Stage.DRAW, Stage.FINISHED) and league.divisions > 1
    slow = league.skip or new_pyramid
    return str(settings.FTBL_SLOW_QUEUE if slow else settings.FTBL_ROUNDS_QUEUE)


@contextmanager
def attempt(model: type[Timed], pk: int) -> Iterator[None]:
    """Around a task. If it fails, note why, tell the managers, and wait longer to try again."""
    try:
        yield
    except Exception as error:
        if not is_outage(error):  # that is no fault of the league's, and health shows it
            _note_failure(model, pk, error)
        raise


def retry(league: League) -> None:
    """Cut short a failing league's wait, so that the next tick queues it."""
    League.objects.filter(pk=league.pk, failures__gt=0).update(leased_until=None)


@transaction.atomic
def _note_failure(model: type[Timed], pk: int, error: Exception) -> None:
    row = model.objects.select_for_update(no_key=True).filter(pk=pk).first()
    if row is None:
        return
    pause = min(LEASE * 2 ** min(row.failures, 10), LONGEST_BACK_OFF)
    row.failures, row.leased_until = min(row.failures + 1, MOST_FAILURES), clock.now() + pause
    row.last_failure = ascii(error)[:200]
    row.save(update_fields=["failures", "last_failure", "leased_until"])
    if isinstance(row, League):
        name, room_id = f"League {row.slug}", row.room_id
    else:
        name, room_id = f"Friendly {row.pk}", row.challenge.room_id
    logger.error(
        "%s cannot move on: %s. That is failure %d; the next try is in %d s.",
        *(name, row.last_failure, row.failures, pause.total_seconds()),
    )
    rooms.announce(room_id)


def _unleased(rows: QuerySet[Timed]) -> QuerySet[Timed]:
    now = clock.now()
    free = Q(leased_until=None) | Q(leased_until__lte=now)
    return rows.filter(free, due_at__lte=now).order_by("due_at")


def _lease(rows: QuerySet[Timed], row: Timed) -> bool:
    """False if it has moved on, or another tick has leased it, since it was read."""
    unchanged = rows.filter(pk=row.pk, due_at=row.due_at, leased_until=row.leased_until)
    return bool(unchanged.update(leased_until=clock.now() + LEASE))


def _queue(league: League) -> None:
    # If the broker is away the write still stands, and a later tick finds the work.
    task = signature(TASKS[league.stage], args=(league.pk,), queue=queue_for(league))
    transaction.on_commit(task.apply_async, robust=True)
