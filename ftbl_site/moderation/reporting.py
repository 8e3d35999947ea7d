"""Making a report, and the queue that reports wait in."""

from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import Any

from django.db.models import Min, QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.moderation.models import Action, Report
from ftbl_site.moderation.subjects import KINDS, Kind, Subject

REPORTS_KEPT = timedelta(days=90)
LOG_KEPT = timedelta(days=365)
REPORTS_SHOWN = 5


def report(kind: Kind, subject_id: int, subject: Subject, by: User | None, note: str) -> Report:
    """A second report by one person counts once, and keeps his latest note."""
    case: dict[str, Any] = {"kind": kind.name, "subject_id": subject_id, "text": subject.text}
    details = {"accused": subject.person, "place": subject.place} | ({"note": note} if note else {})
    if by is None:
        return Report.objects.create(**case, **details)
    return Report.objects.open().update_or_create(**case, reporter=by, defaults=details)[0]


@dataclass(frozen=True)
class Case:
    """The open reports of one thing, which the operator decides together."""

    first: Report

    @property
    def kind(self) -> Kind:
        return KINDS[self.first.kind]

    @property
    def reports(self) -> QuerySet[Report]:
        return Report.objects.open().like(self.first)

    @cached_property
    def count(self) -> int:
        return self.reports.count()

    @cached_property
    def shown(self) -> list[Report]:
        """Those with a note come first."""
        return list(self.reports.select_related("reporter").order_by("-note")[:REPORTS_SHOWN])

    @cached_property
    def subject(self) -> Subject | None:
        """As it is now."""
        return self.kind.find(self.first.subject_id)

    @property
    def still_stands(self) -> bool:
        return self.subject is not None and self.subject.text == self.first.text

    @cached_property
    def earlier_sanctions(self) -> int:
        kinds = Action.Kind.REMOVE, Action.Kind.RENAME, Action.Kind.SILENCE, Action.Kind.BAN
        accused = self.first.accused
        return accused.actions_against.filter(kind__in=kinds).count() if accused else 0

    @cached_property
    def context(self) -> list[tuple[str, str, bool]]:
        return self.kind.context(self.first.subject_id)


def queue() -> QuerySet[Report]:
    """The first report of each open case, the oldest first."""
    cases = Report.objects.open().values("kind", "subject_id", "text")
    firsts = cases.annotate(first=Min("pk")).values("first")
    return Report.objects.filter(pk__in=firsts).select_related("accused").order_by("pk")


def forget_old() -> None:
    Report.objects.filter(closed_at__lt=clock.now() - REPORTS_KEPT).delete()
    Action.objects.filter(at__lt=clock.now() - LOG_KEPT).delete()
