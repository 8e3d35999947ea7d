"""For sockets, which outlive the request that showed who they belong to."""

from collections.abc import Collection
from typing import NamedTuple

from django.contrib.auth import SESSION_KEY, get_user
from django.contrib.sessions.models import Session
from django.http import HttpRequest
from django.utils import timezone

from ftbl_site.accounts import api_tokens
from ftbl_site.accounts.models import User
from ftbl_site.accounts.session_store import SessionStore


class SignIn(NamedTuple):
    """One browser's session, as it was when its socket opened."""

    session_key: str
    user_id: int
    auth_hash: str


class Bearer(NamedTuple):
    """The token with which a program's socket opened."""

    token_id: int
    user_id: int


Credential = SignIn | Bearer


def look_up_token(secret: str) -> Bearer | None:
    token = api_tokens.look_up(secret)
    return Bearer(token.pk, token.user_id) if token else None


def look_up(session_key: str | None) -> SignIn | None:
    request = HttpRequest()
    request.session = SessionStore(session_key)
    user = get_user(request)
    if not isinstance(user, User) or not request.session.session_key:
        return None
    return SignIn(request.session.session_key, user.pk, user.get_session_auth_hash())


def ended(sign_ins: Collection[Credential]) -> frozenset[Credential]:
    """Those that a request could no longer use. Three queries at most, however many there are."""
    bearers = [each for each in sign_ins if isinstance(each, Bearer)]
    working = api_tokens.still_working({each.token_id for each in bearers})
    revoked = {each for each in bearers if each.token_id not in working}
    return _signed_out([each for each in sign_ins if isinstance(each, SignIn)]) | revoked


def _signed_out(sign_ins: Collection[SignIn]) -> frozenset[SignIn]:
    if not sign_ins:
        return frozenset()
    users = User.objects.filter(pk__in={each.user_id for each in sign_ins}, is_active=True)
    hashes = {user.pk: user.get_session_auth_hash() for user in users}
    # Django dates sessions by the real time, not by the game's clock.
    sessions = Session.objects.filter(
        pk__in={each.session_key for each in sign_ins}, expire_date__gt=timezone.now()
    )
    keys = set(sessions.values_list("pk", flat=True))
    return frozenset(
        each
        for each in sign_ins
        if each.session_key not in keys or hashes.get(each.user_id) != each.auth_hash
    )


def of_the_banned(session_keys: Collection[str]) -> set[str]:
    """Those of these sessions whose account is inactive."""
    banned = {str(pk) for pk in User.objects.filter(is_active=False).values_list("pk", flat=True)}
    sessions = Session.objects.in_bulk(session_keys).items()
    return {key for key, session in sessions if session.get_decoded().get(SESSION_KEY) in banned}
