"""The real handler and middleware, over views of the tests' own."""

import asyncio
import sqlite3
from threading import Event

import httpx
import pytest
from channels.db import database_sync_to_async
from django.db import OperationalError, connections
from django.http import HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from ftbl_site import urls
from ftbl_site.accounts import bots
from ftbl_site.server import admission, handler
from ftbl_site.server.handler import Lane, Pages
from ftbl_site.server.turns import Rank

pytestmark = [pytest.mark.urls(__name__), pytest.mark.django_db(transaction=True)]

SIGNED_IN = {"Cookie": "sessionid=x"}
PLAYING = {"Cookie": "sessionid=x; playing=1"}
PROGRAM = {"Authorization": "Bearer x"}
ON_AN_OPEN_PAGE = SIGNED_IN | {"HX-Request": "true"}

began, released, answered = Event(), Event(), []


@csrf_exempt
def quick(request):
    answered.append(request.path)
    return HttpResponse("done")


def slow(request):
    began.set()
    released.wait(60)
    return HttpResponse("done")


def failing(request, code):
    cause = sqlite3.OperationalError()
    cause.sqlite_errorcode = code
    raise OperationalError from cause


urlpatterns = [
    path("quick/", quick),
    path("api/quick/", quick),
    path("urgent/", admission.urgent(csrf_exempt(lambda request: quick(request)))),
    path("slow/", slow),
    path("failing/<int:code>/", failing),
    path("entrance/", admission.entrance(quick)),
    *urls.urlpatterns,
]
handler500 = urls.handler500


@pytest.fixture
async def pages():
    pages = Pages()
    pages.players = Lane("players", Rank.PLAYER, threads=1, patience=60)
    pages.visitors = Lane("visitors", Rank.VISITOR, threads=1, patience=60)
    for each in began, released, answered:
        each.clear()
    yield pages
    released.set()
    for lane in pages.urgent, pages.players, pages.visitors, pages.probes:
        lane._threads.submit(connections.close_all).result()


@pytest.fixture
def browser(pages):
    return httpx.AsyncClient(transport=httpx.ASGITransport(pages), base_url="http://testserver")


@pytest.fixture
def _full(pages):
    pages.load.is_full = lambda: True


@pytest.fixture
async def _visitors_held_up(pages, browser):
    in_hand = asyncio.create_task(browser.get("/slow/"))
    await asyncio.to_thread(began.wait, 60)
    pages.visitors._patience = 0.01
    yield
    released.set()
    assert (await in_hand).text == "done"


async def test_all_the_time_that_a_call_takes_counts_as_waiting(pages, browser, monkeypatch):
    waits = []
    monkeypatch.setattr(handler, "monotonic", lambda: 3 * len(answered))
    monkeypatch.setattr(pages.load, "note_wait", waits.append)

    await browser.post("/urgent/", headers=PLAYING)
    await browser.get("/quick/", headers=PLAYING)

    assert waits == [3, 0]


@pytest.mark.usefixtures("_full")
class TestAFullServer:
    async def test_tells_a_stranger_when_to_come_back(self, browser):
        response = await browser.get("/quick/")

        assert response.status_code == 503
        assert "Full house" in response.text
        assert f'data-seconds="{response.headers["Retry-After"]}"' in response.text

    async def test_tells_a_program_in_json(self, browser):
        assert (await browser.get("/api/quick/")).json()["code"] == "server_full"

    async def test_shows_pages_to_somebody_who_is_signed_in(self, browser):
        assert (await browser.get("/quick/", headers=SIGNED_IN)).text == "done"

    async def test_has_him_wait_at_an_entrance_with_his_form_kept(self, browser):
        response = await browser.post("/entrance/", data={"club": '"7'}, headers=SIGNED_IN)

        assert (response.status_code, answered) == (503, [])
        assert 'name="club" value="&quot;7"' in response.text

    @pytest.mark.parametrize("headers", [PLAYING, ON_AN_OPEN_PAGE])
    async def test_lets_a_player_carry_on(self, browser, headers):
        assert (await browser.post("/entrance/", headers=headers)).text == "done"

    async def test_lets_a_program_carry_on_but_not_begin(self, browser, bot):
        headers = {"Authorization": f"Bearer {await database_sync_to_async(bots.renew_token)(bot)}"}

        assert (await browser.get("/api/v1/me", headers=headers)).status_code == 200
        assert (await browser.post("/api/v1/play", headers=headers)).json()["code"] == "server_full"

    async def test_answers_a_probe(self, browser):
        assert (await browser.get("/healthz")).status_code == 200

    async def test_answers_a_scraper(self, browser, settings):
        settings.FTBL_METRICS_TOKEN = "s3cret"
        answer = await browser.get("/metrics", headers={"Authorization": "Bearer s3cret"})
        assert "ftbl_people_online" in answer.text


async def test_an_urgent_request_does_not_queue_behind_players_pages(browser):
    in_hand = asyncio.create_task(browser.get("/slow/", headers=PLAYING))
    await asyncio.to_thread(began.wait, 60)

    assert (await browser.post("/urgent/", headers=PLAYING)).text == "done"
    assert not in_hand.done()
    released.set()
    await in_hand


@pytest.mark.parametrize("path", ["/api/v1/fixtures/1/order", "/api/v1/matches/1/calls/1"])
async def test_a_programs_order_or_call_does_not_queue_behind_players_pages(browser, path):
    in_hand = asyncio.create_task(browser.get("/slow/", headers=PLAYING))
    await asyncio.to_thread(began.wait, 60)

    assert (await browser.put(path, headers=PROGRAM)).json()["code"] == "bad_token"
    assert not in_hand.done()
    released.set()
    await in_hand


@pytest.mark.usefixtures("_visitors_held_up")
class TestWhileVisitorsAreHeldUp:
    async def test_one_who_has_waited_too_long_is_turned_away_unserved(self, pages, browser):
        assert (await browser.post("/quick/")).status_code == 503

        released.set()
        await asyncio.wrap_future(pages.visitors._threads.submit(int))
        assert answered == []

    async def test_a_player_is_served(self, browser):
        assert (await browser.get("/quick/", headers=PLAYING)).text == "done"


@pytest.mark.parametrize("code", [sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR_WRITE])
async def test_a_database_that_is_busy_or_full_means_try_again(browser, code):
    response = await browser.get(f"/failing/{code}/", headers=ON_AN_OPEN_PAGE)

    assert (response.status_code, response.text[:21]) == (503, "The site cannot reach")
    assert int(response.headers["Retry-After"]) <= 5


async def test_a_wrong_query_is_still_our_fault(browser):
    assert (await browser.get(f"/failing/{sqlite3.SQLITE_ERROR}/")).status_code == 500


def test_doing_something_earns_a_pass_and_looking_does_not(client, owner):
    client.force_login(owner)

    assert admission.PASS_COOKIE not in client.get("/quick/").cookies
    assert admission.PASS_COOKIE in client.post("/quick/").cookies


async def test_a_content_type_that_django_cannot_read_is_refused(browser):
    answer = await browser.post("/quick/", headers={"Content-Type": "text/plain; a*=nope''%41"})
    assert answer.status_code == 400
