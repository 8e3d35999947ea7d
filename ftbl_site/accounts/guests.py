"""Playing without a form: a guest is a real user who has not chosen a password yet."""

import re
import secrets
from datetime import timedelta

from django.contrib.auth import login
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest

from ftbl_site.accounts.models import User
from ftbl_site.accounts.sanctions import check_browser_is_not_banned
from ftbl_site.tokens import new_token
from ftbl_site.web import limits, repeats
from ftbl_site.web.addresses import client_address

MANNERS = ("Bold", "Calm", "Canny", "Deft", "Keen", "Lucky", "Nimble", "Plucky", "Swift", "Wily")
ROLES = ("Captain", "Gaffer", "Keeper", "Libero", "Poacher", "Scout", "Sweeper", "Winger")
# For this long, a browser that has missed the answer with its session gets the same guest again.
FIRST_TAPS = timedelta(minutes=1)


def ensure_user(request: HttpRequest) -> User:
    """Whoever is signed in, or else a new guest, now signed in."""
    if isinstance(request.user, User):
        return request.user
    check_browser_is_not_banned(request)
    secret = repeats.browser_secret(request)
    guest = _guest_of_browser(request, secret) if secret else None
    guest = guest or _admit_guest(request)
    sign_in(request, guest)
    if secret:
        # Signing in renews the CSRF secret, which would refuse a second tap already on its way.
        request.META["CSRF_COOKIE"] = secret
    return guest


def new_guest() -> User:
    return User.objects.create_user(
        f"guest-{secrets.token_hex(8)}",
        name=made_up_name(),
        is_guest=True,
        guest_token=new_token(),
    )


def made_up_name() -> str:
    return f"{secrets.choice(MANNERS)} {secrets.choice(ROLES)} {secrets.randbelow(98) + 2}"


def has_made_up_name(guest: User) -> bool:
    return bool(re.fullmatch(rf"({'|'.join(MANNERS)}) ({'|'.join(ROLES)}) \d+", guest.name))


def is_nameless(user: User | AnonymousUser) -> bool:
    """A visitor, or a guest who has never said what he is called."""
    return not isinstance(user, User) or (user.is_guest and has_made_up_name(user))


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend="ftbl_site.accounts.backends.Backend")


def _guest_of_browser(request: HttpRequest, secret: str) -> User | None:
    key = repeats.key_for("guest", secret)
    guest_id = repeats.once_for(key, FIRST_TAPS, lambda: _admit_guest(request).pk)
    return User.objects.filter(pk=guest_id, is_guest=True, is_active=True).first()


def _admit_guest(request: HttpRequest) -> User:
    limits.spend("guests", client_address(request))
    return new_guest()
