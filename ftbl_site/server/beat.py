"""Celery's beat, timed by a clock that nobody can set."""

from datetime import UTC, datetime, timedelta
from time import monotonic

from celery import schedules

_ORIGIN = datetime.now(UTC) - timedelta(seconds=monotonic())


def steady_now() -> datetime:
    return _ORIGIN + timedelta(seconds=monotonic())


def every(seconds: float) -> schedules.schedule:
    """By the time of day, a clock set back an hour would mean an hour without a tick."""
    return schedules.schedule(seconds, nowfun=steady_now)
