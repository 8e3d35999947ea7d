import re
from importlib.metadata import version

import pytest
from django.db import OperationalError, connection

from tests.support import ROOT
from tests.support.metrics import samples
from tests.support.processes import free_port
from tests.support.sessions import client_of

SCRAPER = {"Authorization": "Bearer s3cret"}


@pytest.fixture(autouse=True)
def _token(settings, db):
    settings.FTBL_METRICS_TOKEN = "s3cret"


def test_a_scraper_gets_the_figures(client, host, owner):
    host.kick_off(host.league(owner))
    client_of(owner).get("/rules/")
    answer = client.get("/metrics", headers=SCRAPER)
    assert answer["Content-Type"] == "text/plain; version=0.0.4; charset=utf-8"
    assert samples(answer).items() >= {
        ("ftbl_people_online", 1),
        ("ftbl_people_playing", 1),
        ("ftbl_people_today new", 1),
        ("ftbl_matches_live robots", 1),
        ("ftbl_part_ok database", 1),
        (f"ftbl_build_info {version('ftbl')}", 1),
    }


@pytest.mark.parametrize("given", ["", "Bearer", "Bearer wrong", "Basic s3cret", "Bearer é"])
def test_anything_else_is_refused(client, given):
    answer = client.get("/metrics", headers={"Authorization": given})
    assert (answer.status_code, "ftbl_" in answer.text) == (403, False)


def test_with_no_token_set_an_empty_one_opens_nothing(client, settings):
    settings.FTBL_METRICS_TOKEN = ""
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 403


def test_the_token_opens_nothing_else(client):
    assert client.get("/operator/", headers=SCRAPER).status_code == 302


def test_staff_need_no_token(make_user):
    assert samples(client_of(make_user(is_staff=True)).get("/metrics"))["ftbl_people_online"] == 1


def test_a_scraper_may_ask_by_address_over_plain_http(client, settings):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["ftbl.example"]
    assert client.get("/metrics", headers=SCRAPER | {"Host": "web:8000"}).status_code == 200


def test_while_the_database_is_down_its_figures_are_left_out(client):
    def fail(*args):
        raise OperationalError

    with connection.execute_wrapper(fail):
        found = samples(client.get("/metrics", headers=SCRAPER))
    assert found["ftbl_part_ok database"] == 0
    assert "ftbl_leagues_stuck" not in found


def test_while_redis_is_away_one_process_does_not_speak_for_all(client, settings):
    settings.REDIS_URL = f"redis://127.0.0.1:{free_port()}/0"
    found = samples(client.get("/metrics", headers=SCRAPER))
    assert "ftbl_people_online" not in found
    assert "ftbl_leagues_stuck" in found


def test_the_manual_lists_every_metric(client):
    names = {key.split()[0] for key in samples(client.get("/metrics", headers=SCRAPER))}
    manual = (ROOT / "docs" / "operating.md").read_text()
    assert names == set(re.findall(r"`(ftbl_\w+)[`{]", manual))
