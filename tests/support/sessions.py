"""Signing a person in without his password."""

from django.conf import settings
from django.test import Client

from ftbl_site.accounts.models import User


def client_of(user: User | None) -> Client:
    client = Client()
    if user:
        client.force_login(user)
    return client


def session_of(user: User) -> str:
    return client_of(user).cookies[settings.SESSION_COOKIE_NAME].value


def cookie_of(user: User) -> str:
    """The value of a Cookie header."""
    return f"{settings.SESSION_COOKIE_NAME}={session_of(user)}"
