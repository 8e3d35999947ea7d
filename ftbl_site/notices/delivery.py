"""Sending what is due, on a queue of its own, so that a slow receiver holds up nothing else."""

import logging
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

from django.db import transaction
from django.db.models import Min, QuerySet
from django.dispatch import Signal

from ftbl_site import clock
from ftbl_site.notices.messages import Message
from ftbl_site.notices.models import Notice, Recipient
from ftbl_site.notices.transports import TRANSPORTS
from ftbl_site.notices.transports.base import Failure, Gone, Later, Letter

logger = logging.getLogger(__name__)

State = Notice.State

AT_ONCE = 24
LEASE = timedelta(minutes=2)  # after which a notice whose worker has died is tried again
FIRST_PAUSE, LONGEST_PAUSE = timedelta(seconds=15), timedelta(hours=1)

tried = Signal()  # with the `recipient`, whose last success or failure has changed


def deliver_due() -> None:
    """One notice for each recipient, so that they keep their order and a service's rate."""
    notices = [notice for notice in _next_of_each()[:AT_ONCE] if _lease(notice)]
    with ThreadPoolExecutor(AT_ONCE, thread_name_prefix="notices") as threads:
        for notice, failure in zip(notices, threads.map(_send, notices), strict=True):
            _record(notice, failure)


def overdue() -> timedelta:
    """How long the notice that has been due longest has waited for a worker."""
    now = clock.now()
    since = _next_of_each().aggregate(since=Min("due_at", default=now))["since"]
    return now - since  # type: ignore[no-any-return]


def _next_of_each() -> QuerySet[Notice]:
    waiting = Notice.objects.filter(state=State.WAITING)
    firsts = waiting.values("recipient").annotate(first=Min("pk")).values("first")
    due = waiting.filter(pk__in=firsts, due_at__lte=clock.now())
    return due.select_related("recipient").order_by("due_at")


def _lease(notice: Notice) -> bool:
    """False if another worker has taken it since it was read."""
    unchanged = Notice.objects.filter(pk=notice.pk, state=State.WAITING, tries=notice.tries)
    notice.tries += 1
    return bool(unchanged.update(tries=notice.tries, due_at=clock.now() + LEASE))


def _send(notice: Notice) -> Failure | None:
    recipient, lifetime = notice.recipient, notice.expires_at - clock.now()
    transport = TRANSPORTS[recipient.transport]
    if lifetime <= timedelta(0):
        return Failure(notice.error or "It was out of date before it could be sent.")
    if not transport.is_offered():
        return Failure("The site no longer sends notices this way.")
    name = f"{notice.pk}.{notice.created_at.timestamp():.0f}"
    try:
        transport.send(recipient, Letter(name, Message.from_json(notice.message), lifetime))
    except Failure as failure:
        return failure
    except Exception as error:  # one bad notice must not cost the others their records
        logger.exception("Notice %s could not be sent.", notice.pk)
        return Failure(f"The site failed to send it: {type(error).__name__}.")
    return None


@transaction.atomic
def _record(notice: Notice, failure: Failure | None) -> None:
    now, error = clock.now(), str(failure or "")[:200]
    row = Notice.objects.filter(pk=notice.pk)
    recipient = Recipient.objects.filter(pk=notice.recipient_id)
    if failure is None:
        row.update(state=State.SENT, error="")
        recipient.update(last_sent_at=now)
    else:
        recipient.update(last_failed_at=now, last_failure=error)
        if isinstance(failure, Later):
            pause = max(failure.asked, FIRST_PAUSE * 2 ** min(notice.tries - 1, 10))
            due_at = min(now + min(pause, LONGEST_PAUSE), notice.expires_at)
            row.update(due_at=due_at, error=error)
        else:
            row.update(state=State.FAILED, error=error)
        if isinstance(failure, Gone):
            _drop(notice.recipient, error)
    tried.send(Recipient, recipient=notice.recipient)


def _drop(recipient: Recipient, error: str) -> None:
    """A group's keeps its row, without the address, so that its owner can see what happened."""
    if recipient.user_id:
        Recipient.objects.filter(pk=recipient.pk).delete()
    else:
        Recipient.objects.filter(pk=recipient.pk).update(address="")
        recipient.notices.filter(state=State.WAITING).update(state=State.FAILED, error=error)
