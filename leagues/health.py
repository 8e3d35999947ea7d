"""What `/healthz` says of the game: whether rounds are played when they fall due."""

from datetime import timedelta

from django.db.models import Max, Min

from ftbl_site import clock
from ftbl_site.server import health
from leagues.models import Friendly, League

LATE = timedelta(seconds=10)
SKEW = timedelta(seconds=5)  # by which the clocks of two machines may fairly differ


@health.register
def rounds() -> health.Findings:
    now = clock.now()
    due = [
        rows.filter(due_at__lte=now).aggregate(
            since=Min("due_at", default=now), failures=Max("failures")
        )
        for rows in (League.objects, Friendly.objects)
    ]
    overdue = now - min(each["since"] for each in due)
    failing = any(each["failures"] for each in due)
    return {
        "rounds": "failing" if failing else "late" if overdue > LATE else health.OK,
        "overdue_seconds": round(overdue.total_seconds(), 1),
    }


@health.register
def time_of_day() -> health.Findings:
    """After the clock is set back nothing is overdue, but all waits until it has caught up."""
    now = clock.now()
    from_the_future = League.objects.filter(due_at__gt=now, stage_since__gt=now + SKEW)
    return {"clock": "behind" if from_the_future.exists() else health.OK}
