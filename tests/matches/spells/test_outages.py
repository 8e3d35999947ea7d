from datetime import datetime, timedelta
from itertools import count

import pytest
from celery.signals import task_failure
from django.db import OperationalError

from matches import outages, reveal, spells
from matches.engine.verify import disagreements
from tests.support.matches import open_calls, play_out
from tests.support.spells import last_shown, refusing

pytestmark = pytest.mark.django_db


def after(seconds, match, clock):
    clock.advance(seconds)
    outages.note()
    spells.seal_due([match])


def test_the_match_resumes_where_it_stopped(match, clock):
    after(90, match, clock)

    assert last_shown(match) == ("calls", 1)
    assert reveal.events(match)[-1]["at"] == reveal.timestamp(clock.now())


def test_the_next_spell_has_its_full_time_to_call(match, clock):
    after(90, match, clock)
    open_calls(match, clock, 2)

    closes = datetime.fromisoformat(reveal.events(match)[-1]["closes_at"])
    assert closes == match.seal_at == clock.now() + timedelta(seconds=4)


def test_the_match_still_verifies(match, clock):
    after(90, match, clock)
    open_calls(match, clock, 3)
    after(30, match, clock)
    play_out(match, clock)

    document = reveal.document(match)
    assert [wait["ms"] for wait in document["waits"]] == [86_000, 26_000]
    assert disagreements(document) == []


def test_after_a_very_long_one_the_plans_play_the_match_out(match, clock):
    after(3600, match, clock)

    assert reveal.status(match) == "finished"


def test_one_that_ended_before_the_calls_closed_holds_nothing_up(match, clock):
    outages.note()
    clock.advance(120)
    spells.seal_due([match])

    assert reveal.status(match) == "finished"


def test_a_database_that_cannot_be_written_still_shows_the_match(match, clock, client):
    clock.advance(120)
    with refusing("UPDATE"):
        document = client.get(f"/api/v1/matches/{match.pk}").json()

    assert (document["status"], document["events"][-1]["type"]) == ("live", "calls_open")


def test_a_request_that_fails_tells_its_process(match, clock, client):
    clock.advance(120)
    client.raise_request_exception = False
    with refusing():
        assert client.get(f"/matches/{match.pk}/").status_code == 503
    spells.seal_due([match])

    assert last_shown(match) == ("calls", 1)


def test_a_task_that_fails_tells_its_worker(match, clock):
    clock.advance(120)
    try:
        raise OperationalError
    except OperationalError as error:
        task_failure.send(None, exception=error)
    spells.seal_due([match])

    assert last_shown(match) == ("calls", 1)


@pytest.mark.parametrize(("seconds", "status"), [(3, "live"), (0.1, "finished")])
def test_a_request_that_waited_for_the_database_lets_the_match_wait(
    match, clock, client, monkeypatch, seconds, status
):
    monkeypatch.setattr(outages, "monotonic", count(0, seconds).__next__)
    clock.advance(120)

    assert client.get(f"/api/v1/matches/{match.pk}").json()["status"] == status
