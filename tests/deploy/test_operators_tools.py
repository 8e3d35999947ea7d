"""The operator's figures and notice over two web processes, on PostgreSQL and Redis."""

import httpx
import pytest
from websockets.sync.client import connect

from tests.support.frames import message_in
from tests.support.metrics import samples
from tests.support.processes import wait_for

DOTENV = {"FTBL_METRICS_TOKEN": "s3cret", "FTBL_EXHIBITIONS": "false"}
CROWD = "ftbl_people_online", "ftbl_people_today new", "ftbl_sockets_open"


@pytest.fixture(scope="module")
def webs(deployment):
    deployment.up(web=2)
    return deployment.all("web")


def crowd(web):
    headers = {"Authorization": "Bearer s3cret"}
    found = samples(httpx.get(f"{web.url}/metrics", headers=headers, timeout=30))
    return [found[name] for name in CROWD]


def play_now(web, *also_visits):
    """A new guest. Gives the path of his league's socket."""
    with httpx.Client(timeout=30) as browser:
        token = browser.get(web.url).cookies["csrftoken"]
        league = browser.post(f"{web.url}/play/", headers={"X-CSRFToken": token})
        for each in web, *also_visits:
            browser.get(f"{each.url}/rules/").raise_for_status()
    return f"/ws{league.headers['Location']}?show=page"


def test_each_process_gives_the_whole_sites_figures_and_hears_the_notice(deployment, webs):
    one, two = webs
    path, *_ = play_now(one), play_now(two), play_now(one, two)
    with connect(f"ws://127.0.0.1:{two.port}{path}", proxy=None) as socket:
        wait_for(lambda: crowd(one) == crowd(two) == [3, 3, 1], "the same figures", 30, pause=0.5)

        one.run(["ftbl", "site_notice", "Upgrading"])
        wait_for(lambda: message_in(socket.recv(30)).get("site_notice"), "the notice", pause=0)

        two.kill()
        wait_for(lambda: crowd(one) == [2, 3, 0], "its share to drop out", 30, pause=0.5)
