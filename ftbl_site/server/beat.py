"""Celery's beat, timed by a clock that nobody can set."""

from datetime import UTC, datetime, timedelta
from time import monotonic

from celery import beat, schedules

_ORIGIN = datetime.now(UTC) - timedelta(seconds=monotonic())


def steady_now() -> datetime:
    return _ORIGIN + timedelta(seconds=monotonic())


def every(seconds: float) -> schedules.schedule:
    """By the time of day, a clock set back an hour would mean an hour without a tick."""
    return schedules.schedule(seconds, nowfun=steady_now)


class Scheduler(beat.Scheduler):
    def adjust(self, n: float, drift: float = 0) -> float:
        """Celery wakes 10 ms early and spins until it is time, holding up other threads."""
        return n
