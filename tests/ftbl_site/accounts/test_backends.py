import pytest
from django.contrib.auth import authenticate
from django.contrib.auth.backends import ModelBackend

from ftbl_site.accounts.backends import Backend


def test_somebody_who_is_no_longer_active_is_not_signed_in(owner):
    assert Backend().get_user(owner.pk) == owner
    owner.is_active = False
    owner.save()

    assert Backend().get_user(owner.pk) is None


@pytest.mark.django_db
def test_a_wrong_password_is_checked_only_once(rf, monkeypatch):
    checks = []
    monkeypatch.setattr(ModelBackend, "authenticate", lambda *args, **kwargs: checks.append(args))

    assert authenticate(rf.post("/"), username="olive", password="wrong") is None
    assert len(checks) == 1
