"""The operator's word to everybody, such as a warning of an upgrade."""

from datetime import timedelta
from typing import TypedDict

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.moderation.acting import Operator
from ftbl_site.moderation.models import Action, SiteNotice
from ftbl_site.names import clean_name
from ftbl_site.prepared import prepared

READ_COOKIE = "notice_read"  # the id of the last that this browser put away


class Shown(TypedDict):
    id: int
    text: str


def current() -> SiteNotice | None:
    notice = _latest.first()
    has_ended = notice and notice.until and notice.until <= clock.now()
    return None if has_ended else notice


def shown() -> Shown | None:
    """As pages and sockets are given it."""
    notice = current()
    return {"id": notice.pk, "text": notice.text} if notice else None


@transaction.atomic
def post(by: Operator, text: str, length: timedelta | None = None) -> None:
    text = clean_name(text, "A notice", SiteNotice.LENGTH)
    notice = SiteNotice.objects.create(text=text, until=clock.now() + length if length else None)
    SiteNotice.objects.filter(pk__lt=notice.pk).delete()
    by.log(Action.Kind.POST_NOTICE, text=text, until=notice.until)


@transaction.atomic
def take_down(by: Operator) -> None:
    if notice := current():
        SiteNotice.objects.all().delete()
        by.log(Action.Kind.END_NOTICE, text=notice.text)


@prepared
def _latest() -> QuerySet[SiteNotice]:
    return SiteNotice.objects.order_by("-pk")[:1]
