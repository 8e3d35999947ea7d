from datetime import timedelta

from django.contrib.sessions.models import Session
from django.utils import timezone

from ftbl_site.accounts.tasks import clear_expired_sessions


def test_beat_clears_away_expired_sessions_and_no_others(db, settings):
    for key, days in ("old", -1), ("new", 1):
        Session.objects.create(session_key=key, expire_date=timezone.now() + timedelta(days=days))
    clear_expired_sessions.delay()
    assert Session.objects.get().pk == "new"
    assert settings.CELERY_BEAT_SCHEDULE["sessions"]["task"] == clear_expired_sessions.name
