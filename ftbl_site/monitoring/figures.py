"""Every figure, read when asked from the database and Redis, so any process gives the same."""

import shutil
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from importlib.metadata import version
from typing import NamedTuple

from django.conf import settings
from django.db import connection
from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.accounts import reset_mails
from ftbl_site.accounts.models import User
from ftbl_site.moderation import reporting
from ftbl_site.monitoring.models import Day
from ftbl_site.notices.models import Notice
from ftbl_site.server import health
from ftbl_site.server.presence import Crowd, presence
from leagues.reports import activity

FAILURES_COUNT_FOR = timedelta(days=1)
LITTLE_DISK = 2**30  # bytes
DATABASE_SIZE = {
    "sqlite": "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
    "postgresql": "SELECT pg_database_size(current_database())",
}


class DayFigures(NamedTuple):
    date: date
    new: int
    returning: int
    matches: int


class Disk(NamedTuple):
    total: int
    free: int

    @property
    def used(self) -> int:
        return self.total - self.free

    @property
    def is_low(self) -> bool:
        return self.free < min(LITTLE_DISK, self.total / 10)


@dataclass(frozen=True)
class Figures:
    """One reading. It writes nothing, so watching an idle server leaves it idle."""

    history: int = 1  # days, today among them

    version = version("ftbl")

    @cached_property
    def findings(self) -> health.Findings:
        return health.examine(by_writing=False)

    @property
    def parts(self) -> dict[str, str]:
        return {part: word for part, word in self.findings.items() if isinstance(word, str)}

    @cached_property
    def crowd(self) -> Crowd | None:
        return presence.everywhere()

    @cached_property
    def playing(self) -> int | None:
        return len(self.crowd.people & activity.managers_in_play()) if self.crowd else None

    @cached_property
    def days(self) -> list[DayFigures]:
        """The oldest first."""
        today = clock.now().date()
        dates = [today - timedelta(days=ago) for ago in reversed(range(self.history))]
        people, matches = Day.objects.in_bulk(dates), activity.matches_by_day(dates[0])
        days = (people.get(each) or Day(date=each) for each in dates)
        return [DayFigures(d.date, d.new, d.returning, matches.get(d.date, 0)) for d in days]

    @property
    def today(self) -> DayFigures:
        return self.days[-1]

    @cached_property
    def accounts(self) -> dict[str, int]:
        active = User.objects.filter(is_active=True)
        return {
            "account": active.filter(is_guest=False, is_bot=False).count(),
            "guest": active.filter(is_guest=True).count(),
            "bot": active.filter(is_bot=True).count(),
            "banned": User.objects.filter(is_active=False).count(),
        }

    @cached_property
    def live_matches(self) -> activity.LiveMatches:
        return activity.live_matches()

    @cached_property
    def hold_ups(self) -> list[activity.HoldUp]:
        return activity.hold_ups()

    @property
    def stuck(self) -> int:
        return sum(each.is_stuck for each in self.hold_ups)

    @property
    def late(self) -> int:
        return len(self.hold_ups) - self.stuck

    @cached_property
    def notices(self) -> dict[str, int]:
        """How many of the last day's are in each state."""
        return {
            state: _recent_notices().filter(state=state).count() for state in Notice.State.values
        }

    @cached_property
    def failed_notices(self) -> list[Notice]:
        failed = _recent_notices().filter(state=Notice.State.FAILED)
        return list(failed.select_related("recipient").order_by("-pk")[:3])

    @cached_property
    def unsent_reset_mails(self) -> int:
        return reset_mails.unsent().count()

    @cached_property
    def waiting_reports(self) -> int:
        return reporting.queue().count()

    @cached_property
    def disk(self) -> Disk:
        folder = settings.FTBL_DATA_DIR
        # With its key and its database elsewhere, a site may never have made the folder.
        usage = shutil.disk_usage(next(each for each in (folder, *folder.parents) if each.exists()))
        return Disk(usage.used + usage.free, usage.free)  # as `df` has it, without root's reserve

    @cached_property
    def database_bytes(self) -> int:
        with connection.cursor() as cursor:
            cursor.execute(DATABASE_SIZE[connection.vendor])
            return int(cursor.fetchone()[0])


def _recent_notices() -> QuerySet[Notice]:
    return Notice.objects.filter(created_at__gt=clock.now() - FAILURES_COUNT_FOR)
