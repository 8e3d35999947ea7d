import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from ftbl_site.accounts import api_tokens, bots
from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.models import ApiToken
from tests.support.sessions import client_of

TOKENS, NEW_BOT = reverse("account_tokens"), reverse("bot_new")


@pytest.fixture
def client(owner):
    return client_of(owner)


def token_on(page):
    found = re.search(r'value="(ftbl_[-\w]+)"', page.text)
    return found and found[1]


def test_a_new_token_is_its_makers(client, owner):
    page = client.post(TOKENS, {"label": "Laptop"})
    assert api_tokens.look_up(token_on(page)).user == owner


def test_a_token_is_kept_nowhere(client):
    with CaptureQueriesContext(connection) as queries:
        page = client.post(TOKENS, {"label": "Laptop", "once": "1"})
    secret = token_on(page).removeprefix(api_tokens.PREFIX)
    assert secret not in f"{queries.captured_queries} {page.headers} {page.cookies}"
    assert "no-store" in page["Cache-Control"]


def test_a_reload_neither_shows_it_again_nor_makes_another(client):
    first, again = (client.post(TOKENS, {"label": "Laptop", "once": "1"}) for _ in range(2))
    assert (token_on(again), "cannot be shown again" in again.text) == (None, True)
    assert api_tokens.look_up(token_on(first)) == ApiToken.objects.get()


def test_the_account_page_says_when_each_was_last_used(client, owner):
    token = api_tokens.issue(owner, "<b>Laptop")
    assert re.search("&lt;b&gt;Laptop.*never used", client.get(reverse("account")).text)
    api_tokens.look_up(token)
    assert "last used" in client.get(reverse("account")).text


def test_only_its_holder_revokes_a_token(client, owner, member):
    token = api_tokens.issue(owner, "Laptop")
    revoke = reverse("token_revoke", args=[ApiToken.objects.get().pk])
    client_of(member).post(revoke)
    assert api_tokens.look_up(token)
    client.post(revoke)
    assert not api_tokens.look_up(token)


def test_an_account_has_only_so_many(client):
    pages = [client.post(TOKENS, {"label": "Laptop"}) for _ in range(api_tokens.MOST_TOKENS + 1)]
    assert (pages[-1].status_code, "Revoke one first" in pages[-1].text) == (409, True)


@pytest.mark.parametrize("path", [TOKENS, NEW_BOT])
def test_a_guest_is_told_to_keep_his_account_first(db, path):
    page = client_of(new_guest()).post(path, {"label": "Laptop", "bot_name": "Reader"})
    assert "Choose a name and password first" in page.text
    assert not ApiToken.objects.exists()


def test_a_new_bot_comes_with_its_token(client, owner):
    bot = api_tokens.look_up(token_on(client.post(NEW_BOT, {"bot_name": "Reader"}))).user
    assert (bot.name, bot.is_bot, bot.keeper) == ("Reader [bot]", True, owner)


def test_a_bots_name_that_is_taken_is_kept_in_the_form(client, bot):
    page = client.post(NEW_BOT, {"bot_name": "reader"}).text
    assert ("a bot called reader already" in page, 'value="reader"' in page) == (True, True)


@pytest.mark.parametrize("route", ["bot_token", "bot_revoke", "bot_delete"])
def test_only_its_keeper_can_end_a_bots_token(client, owner, member, route):
    bot = bots.create("Reader", owner)
    token, path = bots.renew_token(bot), reverse(route, args=[bot.pk])
    client_of(member).post(path)
    assert api_tokens.look_up(token)
    client.post(path)
    assert not api_tokens.look_up(token)
