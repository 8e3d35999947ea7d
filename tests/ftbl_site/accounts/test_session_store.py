import pytest
from django.contrib.sessions.backends import db

from ftbl_site.accounts.session_store import SessionStore

pytestmark = pytest.mark.django_db


def stored_by_django(seconds):
    session = db.SessionStore()
    session["club"] = "Rovers"
    session.set_expiry(seconds)
    session.save()
    return session.session_key


def test_a_session_that_djangos_own_store_made_is_read():
    assert SessionStore(stored_by_django(60))["club"] == "Rovers"


def test_an_expired_session_is_not():
    assert SessionStore(stored_by_django(-60)).get("club") is None


def test_a_made_up_key_is_not_adopted():
    session = SessionStore("a" * 32)
    session["club"] = "Rovers"
    session.save()

    assert session.session_key != "a" * 32
