from collections import defaultdict

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, transaction
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

from ftbl_site.accounts import api_tokens
from leagues.matchday.orders import open_fixture
from leagues.models import Fixture
from tests.support.api import OPERATIONS
from tests.support.world import World

CHECKS = [not_a_server_error, response_schema_conformance]


@pytest.fixture
def world(host, owner, member):
    world = World(host, owner, member, rules="touchline")
    host.kick_off(world.league)
    host.kick_off(host.play_round(host.league()))
    return world


@pytest.fixture
def our_api(world, settings):
    settings.FTBL_LIMITS = dict.fromkeys(settings.FTBL_LIMITS, "10000/second")
    # As Django's test client does, so that a request does not close the test's transaction.
    for signal in request_started, request_finished:
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    for signal in request_started, request_finished:
        signal.connect(close_old_connections)


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_call_is_a_server_error_or_strays_from_the_reference(our_api, world, owner, mode):
    """Most calls name the world's own league and ids, or they would get no further than a 404."""
    token = api_tokens.issue(owner, "Test")
    headers = {"Accept-Encoding": "identity", "Authorization": f"Bearer {token}"}
    real = world.values | {
        "fixture_id": open_fixture(world.club).pk,
        "match_id": Fixture.objects.of(world.club).in_round(world.league).get().match_id,
    }
    statuses = defaultdict(set)

    @settings(max_examples=10, suppress_health_check=list(HealthCheck))
    @given(data=strategies.data(), stray=strategies.integers(0, 3))
    def call(operation, data, stray):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        if stray < 3:
            link = world.league.invite_token if "invites" in case.path else world.challenge.token
            known = real | {"token": link}
            case.path_parameters = {name: known[name] for name in case.path_parameters or ()}
        with transaction.atomic():
            answer = case.call_and_validate(headers=headers, checks=CHECKS)
            transaction.set_rollback(True)
        statuses[operation.label].add(answer.status_code)

    operations = [found.ok() for found in our_api.get_all_operations()]
    assert len(operations) == len(OPERATIONS)
    for operation in operations:
        call(operation)
    assert [label for label, seen in statuses.items() if seen <= {401, 404}] == []


def test_the_reference_page_asks_no_other_host(client, db):
    page = client.get("/api/v1/docs").text
    assert "swagger-ui" in page
    assert "://" not in page


def test_the_reference_is_built_once(client, db, monkeypatch):
    first = client.get("/api/v1/openapi.json").json()
    monkeypatch.delattr("ninja.main.get_schema")
    assert client.get("/api/v1/openapi.json").json() == first
