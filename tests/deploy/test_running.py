"""The services of docker-compose.yml, at work."""

import stat
from contextlib import ExitStack

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.support.frames import message_in
from tests.support.processes import start, wait_for

DOTENV = {"FTBL_LIMITS": "api=30/hour", "FTBL_SOCKETS_PER_ADDRESS": "4"}
PARTS = ("status", "database", "broker", "scheduler", "workers", "slow_workers", "rounds", "clock")
WELL = dict.fromkeys(PARTS, "ok")


@pytest.fixture(scope="module")
def webs(deployment):
    deployment.up(web=2, worker=1, beat=1, slow_worker=1)
    return deployment.all("web")


@pytest.fixture
def web(webs):
    wait_for(lambda: says(webs[0], WELL), "good health")
    return webs[0]


def says(web, findings):
    return findings.items() <= web.health().items()


def socket_to(web, address):
    url = f"ws://127.0.0.1:{web.port}/ws/leagues/wheel-exhibition/"
    return connect(url, additional_headers={"X-Forwarded-For": address}, proxy=None, max_queue=None)


def await_the_exhibition(web):
    page = f"{web.url}/leagues/wheel-exhibition/"
    wait_for(lambda: httpx.get(page, timeout=30).is_success, "the exhibition")


def test_every_service_passes_its_own_health_check(deployment, web):
    servers = [deployment.container(name) for name in ("postgres", "redis")]

    assert [
        each.service for each in servers + deployment.containers if not each.passes_its_check()
    ] == []
    assert httpx.get(f"{web.url}/healthz?strict", timeout=30).status_code == 200


def test_the_secrets_are_made_once_and_kept_private(deployment):
    files = sorted(each for each in (deployment.folder / "data").iterdir() if each.stem != "static")
    before = [each.read_text() for each in files]

    deployment.container("secrets").run()

    assert [each.name for each in files] == ["database-password", "pgpass", "secret-key"]
    assert [each.read_text() for each in files] == before
    assert {stat.S_IMODE(each.stat().st_mode) for each in files} == {0o600}


def test_a_round_that_the_worker_plays_is_seen_on_both_web_processes(web, webs):
    await_the_exhibition(web)
    for each in webs:
        with socket_to(each, "192.0.2.1") as socket:
            wait_for(lambda: message_in(socket.recv(60))["type"] == "spin", "a spin", pause=0)


def test_a_rate_limit_counts_calls_to_every_web_process(webs):
    def call(web, address):
        headers = {"X-Forwarded-For": address}
        return httpx.get(f"{web.url}/api/v1/matches", headers=headers, timeout=30).status_code

    answers = [call(web, "192.0.2.2") for web in webs * 16]

    assert answers == [200] * 30 + [429] * 2
    assert call(webs[0], "192.0.2.3") == 200


def test_the_socket_limit_counts_sockets_to_every_web_process(web, webs):
    def is_turned_away():
        with socket_to(webs[1], "192.0.2.4") as socket:
            try:
                socket.recv(30)
            except ConnectionClosed:
                return True
        return False

    await_the_exhibition(web)
    with ExitStack() as held:
        held.enter_context(socket_to(webs[1], "192.0.2.4")).recv(30)
        assert not is_turned_away()
        for _ in range(3):
            held.enter_context(socket_to(webs[0], "192.0.2.4")).recv(30)

        wait_for(is_turned_away, "the processes to share their counts", 20, pause=0.5)


@pytest.mark.parametrize(
    ("victim", "status", "symptoms"),
    [
        ("postgres", 503, {"status": "down", "database": "down"}),
        ("redis", 200, {"broker": "down", "scheduler": "unknown", "workers": "unknown"}),
        ("beat", 200, {"scheduler": "stalled", "workers": "unknown"}),
        ("worker", 200, {"scheduler": "ok", "workers": "stalled", "slow_workers": "ok"}),
    ],
)
def test_health_names_the_part_that_died_and_sees_it_return(
    deployment, web, victim, status, symptoms
):
    parts = deployment.all(victim) or [getattr(deployment, victim)]
    parts[0].kill()
    try:
        ill = {"status": "degraded", "database": "ok", "broker": "ok"} | symptoms
        wait_for(lambda: says(web, ill), f"health to say {ill}", 60, pause=0.5)
        assert httpx.get(f"{web.url}/healthz", timeout=30).status_code == status
        assert not (deployment.all(victim) or [deployment.container(victim)])[0].passes_its_check()
    finally:
        start(parts)
    wait_for(lambda: says(web, WELL), "good health", 30)
