"""Leaving a notice to be sent. It is a row in the caller's transaction, and no more.

So nothing is told that did not happen, and no write waits for a receiver.
"""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from django.conf import settings

from ftbl_site import clock
from ftbl_site.notices.kinds import Kind
from ftbl_site.notices.messages import Message
from ftbl_site.notices.models import Notice, Recipient

NEWS_FOR = timedelta(days=1)
KEPT = timedelta(days=30)


def is_open() -> bool:
    """Every notice has a link, so none is sent until the site knows its own address."""
    return bool(settings.FTBL_URL)


def recipients_of(user_ids: Iterable[int], kind: Kind) -> list[Recipient]:
    theirs = Recipient.objects.filter(user__in=user_ids, user__is_active=True)
    return [each for each in theirs.select_related("user") if each.wants(kind)]


def post(messages: Mapping[Recipient, Message], key: str, until: datetime | None = None) -> None:
    """A recipient who has already been left a notice with this `key` gets no second one."""
    expires_at = until or clock.now() + NEWS_FOR
    notices = [
        Notice(recipient=recipient, key=key, message=message.to_json(), expires_at=expires_at)
        for recipient, message in messages.items()
        if recipient.address
    ]
    Notice.objects.bulk_create(notices, ignore_conflicts=True)


def forget_old() -> None:
    long_ago = clock.now() - KEPT
    Notice.objects.filter(created_at__lt=long_ago).delete()
    Recipient.objects.filter(confirmed=False, notices=None).delete()
