import zlib

import pytest

from ftbl_site.settings import MIDDLEWARE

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
