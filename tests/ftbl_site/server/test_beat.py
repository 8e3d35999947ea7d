from datetime import timedelta

from ftbl_site.celery import app
from ftbl_site.server import beat


def test_ticks_go_on_when_the_time_of_day_is_set_back(monkeypatch):
    scheduler, sent = beat.Scheduler(app), []
    monkeypatch.setattr(scheduler, "apply_entry", lambda entry, producer: sent.append(entry.name))
    scheduler.tick()

    an_hour_ago, a_second_on = app.now() - timedelta(hours=1), beat.monotonic() + 1
    monkeypatch.setattr(app, "now", lambda: an_hour_ago)
    monkeypatch.setattr(beat, "monotonic", lambda: a_second_on)
    sent.clear()
    scheduler.tick()

    assert sent == ["tick"]
