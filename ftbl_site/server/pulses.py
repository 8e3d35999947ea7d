"""Signs of life from the scheduler and the workers, which have no port to ask."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from celery import signals
from django.conf import settings
from django.core.cache import cache
from redis import RedisError

SCHEDULER, WORKERS, SLOW_WORKERS = "scheduler", "workers", "slow_workers"
STALLED_AFTER = {SCHEDULER: 10, WORKERS: 10, SLOW_WORKERS: 60}  # seconds


def recent() -> set[str]:
    """Who has been heard from lately. Raises `RedisError` if the broker cannot say."""
    return set(cache.get_many(STALLED_AFTER))


@signals.after_task_publish.connect
def _scheduler_sent(sender: str, **details: Any) -> None:
    if _is_the_tick(sender):
        _record(SCHEDULER)
        _touch_file()


@signals.task_prerun.connect
def _worker_took(sender: Any, **details: Any) -> None:
    # Any task counts: under a backlog the ticks expire unread.
    roles = {settings.FTBL_ROUNDS_QUEUE: WORKERS, settings.FTBL_SLOW_QUEUE: SLOW_WORKERS}
    request = sender.request
    if not request.is_eager and (role := roles.get(request.delivery_info["routing_key"])):
        _record(role)


@signals.heartbeat_sent.connect
def _touch_file(**details: Any) -> None:
    """A container's health check asks about its own process, so that pulse is a local file."""
    if settings.FTBL_PULSE_FILE:
        Path(settings.FTBL_PULSE_FILE).touch()


def _is_the_tick(task: str) -> bool:
    return task == settings.CELERY_BEAT_SCHEDULE["tick"]["task"]


def _record(role: str) -> None:
    with suppress(RedisError):
        cache.set(role, True, STALLED_AFTER[role])
