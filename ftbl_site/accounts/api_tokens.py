"""Making tokens, and finding whose one is. Only a digest is kept, so none can be shown again."""

import hashlib
import secrets
from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import ApiToken, User
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import Refusal

PREFIX = "ftbl_"  # so that a scanner can tell one that has leaked into a repository
MOST_TOKENS = 10
PRECISION = timedelta(hours=1)


class NoMoreTokens(Refusal):
    pass


@transaction.atomic
def issue(user: User, label: str) -> str:
    """The token itself, which the caller must show now or never."""
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
    if user.is_guest:
        raise NoMoreTokens("A guest cannot have tokens. Choose a name and password first.")
    if user.api_tokens.count() >= MOST_TOKENS:
        raise NoMoreTokens(f"An account can have {MOST_TOKENS} tokens. Revoke one first.")
    secret = PREFIX + secrets.token_urlsafe(32)
    user.api_tokens.create(label=label, digest=_digest(secret))
    return secret


def look_up(secret: str) -> ApiToken | None:
    """With its user, unless it is unknown, revoked or a banned account's. The use is noted."""
    token, now = _working.first(_digest(secret)), clock.now()
    if token and (token.last_used_at is None or now - token.last_used_at > PRECISION):
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)
    return token


def still_working(token_ids: Collection[int]) -> set[int]:
    return set(ApiToken.objects.working().filter(pk__in=token_ids).values_list("pk", flat=True))


def _digest(secret: str) -> str:
    """A quick hash will do: unlike a password, 256 random bits cannot be guessed."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


@prepared
def _working(digest: Parameter) -> QuerySet[ApiToken]:
    return ApiToken.objects.working().filter(digest=digest).select_related("user")
