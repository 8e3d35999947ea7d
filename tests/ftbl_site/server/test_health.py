import pytest
from celery import signals
from django.contrib.sessions.models import Session
from django.core.cache import cache
from django.core.management import call_command
from django.db import connection

from ftbl_site.server import pulses

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _no_pulses_yet():
    cache.clear()


def test_a_site_whose_scheduler_is_silent_serves_but_fails_a_strict_check(client):
    response = client.get("/healthz")

    assert response.status_code == 200
    assert response.json() == {
        "status": "degraded",
        "database": "ok",
        "rounds": "ok",
        "overdue_seconds": 0,
        "clock": "ok",
        "broker": "ok",
        "scheduler": "stalled",
        "workers": "unknown",
        "slow_workers": "unknown",
    }
    assert client.get("/healthz?strict").status_code == 503


def test_ticks_that_nobody_takes_mean_stalled_workers(client):
    signals.after_task_publish.send("leagues.tasks.tick")

    health = client.get("/healthz").json()

    assert (health["scheduler"], health["workers"]) == ("ok", "stalled")


def test_a_task_queued_by_a_page_is_no_sign_of_the_scheduler():
    signals.after_task_publish.send("leagues.tasks.kick_off_round")

    assert pulses.recent() == set()


def test_a_probe_needs_neither_https_nor_the_sites_name(client, settings):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["ftbl.example.org"]

    assert client.get("/healthz", headers={"Host": "127.0.0.1"}).status_code == 200


@pytest.mark.django_db(transaction=True)
def test_a_database_that_can_only_be_read_is_a_fault(client):
    switch = {
        "sqlite": "PRAGMA query_only = {}",
        "postgresql": "SET default_transaction_read_only = {}",
    }
    with connection.cursor() as cursor:
        cursor.execute(switch[connection.vendor].format("on"))
        try:
            response = client.get("/healthz")
        finally:
            cursor.execute(switch[connection.vendor].format("off"))

    assert (response.status_code, response.json()["database"]) == (200, "unwritable")


def test_the_probes_row_is_cleared_away_without_a_warning(client, db, caplog):
    client.get("/healthz")
    assert Session.objects.exists()
    call_command("clearsessions")
    assert not Session.objects.exists()
    assert "Session data corrupted" not in caplog.text
