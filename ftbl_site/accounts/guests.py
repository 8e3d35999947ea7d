"""Playing without a form: a guest is a real user who has not chosen a password yet."""

import secrets

from django.contrib.auth import login
from django.http import HttpRequest

from ftbl_site.accounts.models import User
from ftbl_site.tokens import new_token
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address

MANNERS = ("Bold", "Calm", "Canny", "Deft", "Keen", "Lucky", "Nimble", "Plucky", "Swift", "Wily")
ROLES = ("Captain", "Gaffer", "Keeper", "Libero", "Poacher", "Scout", "Sweeper", "Winger")


def ensure_user(request: HttpRequest) -> User:
    """Whoever is signed in, or else a new guest, now signed in."""
    if isinstance(request.user, User):
        return request.user
    limits.spend("guests", client_address(request))
    guest = new_guest()
    sign_in(request, guest)
    return guest


def new_guest() -> User:
    return User.objects.create_user(
        f"guest-{secrets.token_hex(8)}",
        name=f"{secrets.choice(MANNERS)} {secrets.choice(ROLES)} {secrets.randbelow(98) + 2}",
        is_guest=True,
        guest_token=new_token(),
    )


def sign_in(request: HttpRequest, user: User) -> None:
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
