from importlib import import_module

from django.apps import apps
from django.contrib.sessions.backends.db import SessionStore

from ftbl_site.accounts.models import User
from tests.support.sessions import session_of


def test_somebody_who_hid_scores_in_a_version_1_session_still_hides_them(owner, member):
    hiding, _ = (SessionStore(session_of(each)) for each in (owner, member))
    hiding["hide_scores"] = True
    hiding.save()
    import_module("ftbl_site.accounts.migrations.0004_hides_scores").carry_over(apps, None)
    assert list(User.objects.filter(hides_scores=True)) == [owner]
