"""What all the API's routes share: tokens, limits and refusals."""

import logging
import re

import pytest
from django.test import Client

from ftbl_site.accounts.models import User
from tests.support import ROOT
from tests.support.api import Program


@pytest.fixture
def program(bot):
    return Program(bot)


def test_a_token_goes_before_a_session(program, owner):
    program.client.force_login(owner)
    assert program.get("/me")["name"] == "Reader [bot]"


def test_a_banned_accounts_token_stops_until_the_ban_is_lifted(program):
    User.objects.update(is_active=False)
    assert program.refusal("GET", "/me") == (401, "bad_token")
    User.objects.update(is_active=True)
    assert program.get("/me")["bot"]


@pytest.mark.parametrize(
    "header", ["Bearer", "bearer ftbl_x", "Bearer é y", f"Bearer {'x' * 9000}"]
)
def test_a_bad_token_is_refused_even_where_none_is_needed(client, db, header):
    answer = client.get("/api/v1/leagues", headers={"Authorization": header})
    assert (answer.status_code, answer["WWW-Authenticate"]) == (401, "Bearer")


def test_a_proxys_password_is_no_token(client, db):
    assert client.get("/api/v1/leagues", headers={"Authorization": "Basic eDp5"}).status_code == 200


def test_a_token_in_the_address_is_not_taken(program):
    assert Program().refusal("GET", f"/me?token={program.token}") == (401, "no_token")


def test_a_token_reaches_no_log_cookie_or_cache(program, caplog):
    caplog.set_level(logging.DEBUG)
    answer = program.send("POST", "/play")
    assert (answer.status_code, answer.cookies, program.token in caplog.text) == (200, {}, False)
    assert "no-store" in answer["Cache-Control"]


def test_reads_are_limited_by_account_and_not_by_address(program, bot, owner, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"api": "1/minute"}
    program.get("/me")
    assert Program(bot).refusal("GET", "/me", REMOTE_ADDR="10.0.0.9") == (429, "too_many")
    assert Program(owner).get("/me")["name"] == "Olive"


def test_guesses_at_a_token_are_limited_by_address(db, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"api": "1/minute"}
    guess = Client(headers={"Authorization": "Bearer ftbl_x"})
    assert [guess.get("/api/v1/me").status_code for _ in range(2)] == [401, 429]


def test_writes_share_their_limit_with_the_pages(owner, client, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"writes": "1/minute"}
    client.force_login(owner)
    client.post("/account/", {"name": "Olive"})
    assert Program(owner).refusal("POST", "/play") == (429, "too_many")


def test_a_call_is_held_up_by_no_other_limit(program, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"writes": "0/minute", "calls": "1/minute"}
    answers = [program.refusal("PUT", "/matches/1/calls/1", {"call": "keep"}) for _ in range(2)]
    assert answers == [(404, "not_found"), (429, "too_many")]


@pytest.mark.parametrize(
    ("body", "refusal"),
    [
        (b"{", (400, "bad_input")),
        (b"\xff", (400, "bad_input")),
        (b"[" * 4000, (400, "bad_input")),
        (b" " * 5000, (413, "too_large")),
        (b"[]", (422, "invalid")),
        (b'{"rule": "touchline"}', (422, "invalid")),
        (b'{"rules": "\\ud800"}', (422, "invalid")),
        (b'{"\\ud800": 1}', (422, "invalid")),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_body_is_refused_with_a_code(program, body, refusal):
    answer = program.client.post("/api/v1/play", body, "application/json")
    assert (answer.status_code, answer.json()["code"]) == refusal


def test_a_form_is_told_to_be_json(program):
    assert "JSON" in program.client.post("/api/v1/play", {"rules": "touchline"}).json()["detail"]


def test_a_wrong_method_is_told_the_right_one(program):
    answer = program.send("GET", "/play")
    assert (answer.json()["code"], answer["Allow"]) == ("wrong_method", "POST")


def test_the_manual_lists_every_code():
    sources = (
        path for app in ("ftbl_site", "leagues", "matches") for path in (ROOT / app).rglob("*.py")
    )
    pattern = re.compile(r'(?:^    code = |Objection\(|NotAllowed\()"(\w+)"', re.MULTILINE)
    codes = {code for path in sources for code in pattern.findall(path.read_text())}
    listed = set(re.findall(r"`(\w+)`", (ROOT / "docs/api.md").read_text()))
    assert len(codes) > 20
    assert codes <= listed
