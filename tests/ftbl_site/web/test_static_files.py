import zlib

import httpx
import pytest
from django.core.handlers.asgi import ASGIHandler

from ftbl_site.settings import MIDDLEWARE
from ftbl_site.web.static_files import RepeatStaticFiles

LARGE = "/static/ninja/swagger-ui.css"


@pytest.fixture(autouse=True)
def _as_in_production(settings):
    settings.MIDDLEWARE = MIDDLEWARE


def test_a_large_file_is_compressed_as_one_stream(client):
    plain, packed = client.get(LARGE), client.get(LARGE, HTTP_ACCEPT_ENCODING="gzip")
    assert len(packed.content) < len(plain.content) / 2
    assert zlib.decompressobj(wbits=31).decompress(packed.content) == plain.content


def test_a_file_that_the_browser_has_is_not_sent_again(client):
    had = client.get(LARGE, HTTP_ACCEPT_ENCODING="gzip").headers
    asking = {"If-None-Match": had.get("ETag"), "If-Modified-Since": had["Last-Modified"]}
    again = client.get(LARGE, headers={name: value for name, value in asking.items() if value})
    assert again.status_code == 304


@pytest.fixture
def asked():
    return []


@pytest.fixture
async def browser(asked):
    django = ASGIHandler()

    async def noted(scope, receive, send):
        asked.append(scope["path"])
        await django(scope, receive, send)

    transport = httpx.ASGITransport(RepeatStaticFiles(noted))
    async with httpx.AsyncClient(transport=transport, base_url="http://testserver") as client:
        yield client


@pytest.mark.django_db
async def test_django_is_asked_for_a_file_once_in_each_encoding(browser, asked):
    encodings = ["gzip", "identity"] * 2
    answers = [await browser.get(LARGE, headers={"Accept-Encoding": each}) for each in encodings]
    assert [each.headers.get("Content-Encoding", "identity") for each in answers] == encodings
    assert len({each.content for each in answers}) == 1
    assert len(asked) == 2


@pytest.mark.django_db
async def test_neither_a_missing_file_nor_a_conditional_answer_is_repeated(browser, asked):
    had = {"If-Modified-Since": (await browser.get(LARGE)).headers["Last-Modified"]}
    assert (await browser.get(LARGE, headers=had)).status_code == 304
    assert (await browser.get(LARGE)).status_code == 200
    for _ in range(2):
        assert (await browser.get("/static/missing.css")).status_code == 404
    assert asked.count("/static/missing.css") == 2
