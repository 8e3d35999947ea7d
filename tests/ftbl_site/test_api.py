import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections
from hypothesis import HealthCheck, given, settings, strategies
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

CHECKS = [not_a_server_error, response_schema_conformance]


@pytest.fixture
def our_api(host):
    host.kick_off(host.play_round(host.league()))
    # As Django's test client does, so that a request does not close the test's transaction.
    for signal in request_started, request_finished:
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/v1/openapi.json", get_wsgi_application())
    for signal in request_started, request_finished:
        signal.connect(close_old_connections)


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
def test_no_call_is_a_server_error_or_strays_from_the_reference(our_api, mode):
    @settings(max_examples=20, suppress_health_check=list(HealthCheck))
    @given(data=strategies.data())
    def call(operation, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        case.call_and_validate(headers={"Accept-Encoding": "identity"}, checks=CHECKS)

    operations = [found.ok() for found in our_api.get_all_operations()]
    assert len(operations) >= 4
    for operation in operations:
        call(operation)


def test_the_reference_page_asks_no_other_host(client):
    page = client.get("/api/v1/docs").text
    assert "swagger-ui" in page
    assert "://" not in page
