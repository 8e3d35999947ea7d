"""The Caddyfile, with a certificate of Caddy's own making, in front of the real web service."""

import os
import ssl

import httpx
import pytest
from websockets.sync.client import connect

from tests.support import ROOT
from tests.support.frames import message_in
from tests.support.needs import installed
from tests.support.processes import HOST, Process, free_port, listens

DOTENV = {"FTBL_HTTPS": "true", "ALLOWED_HOSTS": "localhost", "FTBL_LIMITS": "api=2/hour"}


class Proxy(Process):
    def __init__(self, folder, web):
        self.port = free_port()
        self._authority = folder / "caddy/pki/authorities/local/root.crt"
        local = f"admin off\nhttp_port {free_port()}\ndefault_bind {HOST}"
        config = (ROOT / "Caddyfile").read_text().replace("admin off", local)
        (folder / "Caddyfile").write_text(config.replace("web 8000", f"{HOST} {web.port}"))
        environment = dict.fromkeys(["HOME", "XDG_DATA_HOME"], os.fspath(folder))
        super().__init__(
            [installed("caddy"), "run"],
            folder / "caddy.log",
            lambda: listens(self.port) and any(folder.rglob("localhost.crt")),
            cwd=folder,
            env=environment | {"FTBL_SITE": f"localhost:{self.port}"},
        )

    @property
    def trust(self):
        return ssl.create_default_context(cafile=self._authority)


@pytest.fixture(scope="module")
def proxy(deployment, tmp_path_factory):
    deployment.up(web=1)
    with Proxy(tmp_path_factory.mktemp("proxy"), deployment.all("web")[0]) as proxy:
        yield proxy


@pytest.fixture
def browser(proxy):
    url = f"https://localhost:{proxy.port}"
    with httpx.Client(
        base_url=url, verify=proxy.trust, headers={"Origin": url}, timeout=30
    ) as client:
        yield client


def test_djangos_deployment_check_is_clean(deployment):
    check = ["ftbl", "check", "--deploy", "--fail-level", "WARNING"]

    assert "no issues" in deployment.container("web").run(check)


def test_a_guest_can_play_and_watch_through_the_proxy(browser, proxy):
    home = browser.get("/")
    seated = browser.post("/play/", headers={"X-CSRFToken": home.cookies["csrftoken"]})

    assert "max-age" in home.headers["Strict-Transport-Security"]
    assert all(cookie.secure for cookie in browser.cookies.jar)
    url = f"wss://localhost:{proxy.port}/ws{seated.headers['Location']}"
    with connect(url, ssl=proxy.trust, origin=browser.headers["Origin"], proxy=None) as socket:
        assert message_in(socket.recv(30))["type"] == "snapshot"


def test_a_client_cannot_escape_its_limit_by_naming_another_address(browser):
    answers = [
        browser.get("/api/v1/matches", headers={"X-Forwarded-For": f"192.0.2.{number}"})
        for number in range(3)
    ]

    assert [each.status_code for each in answers] == [200, 200, 429]


def test_the_web_service_passes_its_plain_http_check(deployment, proxy):
    assert deployment.all("web")[0].passes_its_check()
