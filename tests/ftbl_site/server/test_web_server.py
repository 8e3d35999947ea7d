import socket
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.serving import Serving

MB = 1_000_000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("serve")
    with Serving(folder / "log", FTBL_DATA_DIR=folder, FTBL_EXHIBITIONS=False) as serving:
        yield serving


def answer_to(site, header, body=b""):
    """What comes back while the request is still unfinished."""
    address = urlsplit(site.url)
    with socket.create_connection((address.hostname, address.port), timeout=10) as line:
        line.sendall(f"POST /sign-up/ HTTP/1.1\r\nHost: ftbl\r\n{header}\r\n\r\n".encode() + body)
        return line.recv(1000).decode()


def test_an_upload_that_says_it_is_too_large_is_refused_before_it_is_sent(site):
    answer = answer_to(site, f"Content-Length: {10 * MB + 1}")
    assert answer.startswith("HTTP/1.1 413")
    assert "10 MB" in answer


def test_an_upload_of_no_stated_size_is_refused_as_it_passes_the_limit(site):
    chunk = b"%x\r\n%b\r\n" % (MB, b"x" * MB)
    assert answer_to(site, "Transfer-Encoding: chunked", chunk * 11).startswith("HTTP/1.1 413")


def test_a_client_that_sends_it_all_before_reading_still_hears_why(site):
    response = httpx.post(f"{site.url}/sign-up/", content=b"x" * 12 * MB, timeout=30)
    assert (response.status_code, "10 MB" in response.text) == (413, True)
    assert "Traceback" not in site.log.read_text()


def test_uploads_within_the_limit_reach_the_site_however_many_share_a_connection(site):
    with httpx.Client(timeout=30) as client:
        for _ in range(3):
            response = client.post(f"{site.url}/sign-up/", files={"clubs": b"x" * 4 * MB})
            assert "Reload it" in response.text
