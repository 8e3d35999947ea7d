"""Calls on two web processes and PostgreSQL, with Redis killed and no worker or beat at all."""

import json
from random import Random

import httpx
import pytest

from benchmarks.faults import call_audit
from benchmarks.faults.callers import Caller
from benchmarks.faults.people import signed_in
from matches.engine.verify import disagreements
from tests.support.processes import PATIENCE, wait_for

# Three matches of four spells. The drops are quick, and the time to call is the usual.
KICK_OFF = """
import json
from dataclasses import replace
from ftbl_site.accounts.models import User
from matches import playing
from matches.engine import touchline
from tests.support.matches import open_match
from tests.support.sessions import session_of
from tests.support.setups import wheel_setup

setup = touchline.prepare(wheel_setup(home_order=2, away_order=2), call_ms=3000)
setup = replace(setup, pace=setup.pace._replace(turn_ms=100, drop_ms=100))
matches, sessions = [open_match() for _ in range(3)], []
for match in matches:
    playing.work_out(match, setup)
    for side in "home", "away":
        user = User.objects.create(username=f"{side}{match.pk}")
        setattr(match, f"{side}_caller", user)
        sessions.append([match.pk, side, session_of(user)])
playing.kick_off(matches)
print(json.dumps(sessions))
"""


@pytest.fixture(scope="module")
def sites(deployment):
    deployment.up(web=2)
    deployment.redis.kill()
    return [web.url for web in deployment.all("web")]


@pytest.fixture(scope="module")
def callers(deployment, sites):
    """Each pair of rivals watches on different processes, and plays its match to the end."""
    said = deployment.container("migrate").run(["ftbl", "shell", "-v0", "-c", KICK_OFF])
    callers = [
        Caller(match_id, sites[:: (-1) ** at], side, signed_in(session), Random(at))
        for at, (match_id, side, session) in enumerate(json.loads(said.splitlines()[0]))
    ]
    for caller in callers:
        caller.start()
    try:
        wait_for(lambda: all(caller.saw_the_end for caller in callers), "full time")
    finally:
        for caller in callers:
            caller.leaving.set()
            caller.join(PATIENCE)
            caller.browser.close()
    return callers


@pytest.fixture(scope="module")
def finals(callers, sites):
    return {
        match_id: httpx.get(f"{sites[0]}/api/v1/matches/{match_id}", timeout=30).json()
        for match_id in {caller.match_id for caller in callers}
    }


def test_calls_that_race_the_deadline_are_played_if_they_were_acknowledged(callers, finals):
    assert list(call_audit.acknowledged_calls_were_played(callers, finals)) == []


def test_the_rest_are_told_that_they_came_too_late(callers):
    refused = [call for call in call_audit.sent_calls(callers) if call.status != 200]

    assert {(call.status, call.words[:8]) for call in refused} == {(409, "Too late")}


def test_nothing_that_either_process_showed_changes(callers, finals):
    assert list(call_audit.nothing_shown_changed(callers, finals)) == []


def test_nobody_learns_a_call_early(callers, finals):
    assert all(caller.looks for caller in callers)
    assert list(call_audit.nobody_learned_a_call_early(callers, finals)) == []


def test_the_matches_verify(finals):
    assert [disagreements(document) for document in finals.values()] == [[]] * 3
