"""A double tap, or a retry after a lost answer, does a thing once.

A repeat has the same sender, address, fields and files. Pages name each action, in the field
`once` or the header `Idempotency-Key`, so that doing the same thing again on purpose is no repeat.
"""

import hashlib
import json
from collections.abc import Callable
from datetime import timedelta
from typing import Any, TypeVar

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from ftbl_site import clock
from ftbl_site.web.models import Receipt

T = TypeVar("T", int, str)

NAMED_KEPT = timedelta(minutes=10)
# A request that names no action can be told from a new one only by how soon it comes.
UNNAMED_KEPT = timedelta(seconds=2)


def once(request: HttpRequest, make: Callable[[], T]) -> T:
    """Call `make`, or give what it returned for the request that this one repeats.

    It runs in a transaction, so validate first. If it raises, nothing is remembered.
    """
    key = _key_of(request)
    if key is None:
        return make()
    return once_for(key, NAMED_KEPT if _action(request) else UNNAMED_KEPT, make)


def earlier_outcome(request: HttpRequest) -> Any:
    """For a form that its own first copy has made invalid, as by taking a name."""
    kept = Receipt.objects.filter(key=_key_of(request), expires_at__gt=clock.now())
    return kept.values_list("outcome", flat=True).first()


@transaction.atomic
def once_for(key: str, kept: timedelta, make: Callable[[], T]) -> T:
    # A twin in another process waits here, on the row or its key, until the first has committed.
    receipt, is_new = Receipt.objects.select_for_update().get_or_create(
        key=key, defaults={"expires_at": clock.now()}
    )
    if is_new or receipt.expires_at <= clock.now():
        receipt.outcome = make()
        receipt.expires_at = clock.now() + kept
        receipt.save()
    outcome: T = receipt.outcome
    return outcome


def key_for(*parts: object) -> str:
    """Keyed with the site's secret, because the parts can hold a password."""
    return salted_hmac(__name__, json.dumps(parts), algorithm="sha256").hexdigest()


def browser_secret(request: HttpRequest) -> str | None:
    """The CSRF cookie, which is all that two requests of a visitor with no session share."""
    return request.META.get("CSRF_COOKIE")


def forget_expired() -> None:
    Receipt.objects.filter(expires_at__lte=clock.now()).delete()


def _action(request: HttpRequest) -> str:
    return request.headers.get("Idempotency-Key") or request.POST.get("once", "")


def _key_of(request: HttpRequest) -> str | None:
    sender = request.user.pk or browser_secret(request)
    from_a_page = "csrfmiddlewaretoken" in request.POST or "X-CSRFToken" in request.headers
    if not sender or not (from_a_page or _action(request)):
        return None
    fields = {
        name: values
        for name, values in request.POST.lists()
        if name not in ("csrfmiddlewaretoken", "once")
    }
    files = [_digest(upload) for _, uploads in request.FILES.lists() for upload in uploads]
    return key_for(sender, request.path, _action(request), sorted(fields.items()), files)


def _digest(upload: Any) -> str:
    digest = hashlib.sha256(b"".join(upload.chunks())).hexdigest()
    upload.seek(0)
    return digest
