"""Notices through the queue and the worker of docker-compose.yml."""

import httpx

from tests.support.processes import wait_for
from tests.support.receivers import HANG, Service

# A league of two, with a channel that takes every kind of post.
HOST_A_LEAGUE = """
from ftbl_site.accounts.guests import new_guest
from leagues.forms.webhooks import POSTS
from leagues.hosting import founding
from leagues.notices import webhooks

owner = new_guest()
league = founding.found_league(founding.Plan("<!channel>", 2), owner)
webhooks.connect(league, owner, address={address!r}, kinds=list(POSTS), hides_scores=False)
founding.start(league)
"""


def test_a_league_plays_while_its_channel_hangs_and_the_posts_follow(deployment, tmp_path):
    with Service(tmp_path) as service:
        service.answers["/hook"] = [HANG]
        for name in "web", "worker", "notice_worker", "beat":
            spec = deployment.services[name]
            spec["environment"] = spec["environment"] | service.environment
            spec["environment"]["FTBL_EXHIBITIONS"] = "false"
        deployment.up(web=1, worker=1, notice_worker=1, beat=1)
        (web,) = deployment.all("web")
        web.run(["ftbl", "shell", "-c", HOST_A_LEAGUE.format(address=service.address())])

        def has_kicked_off():
            return httpx.get(f"{web.url}/api/v1/matches", timeout=30).json()["items"]

        wait_for(has_kicked_off, "a kick-off", 90)
        wait_for(lambda: len(service.posts) >= 3, "the posts", 90)

        hung, again, started = (each["text"] for each in service.bodies()[:3])
        assert hung == again
        assert started.startswith("&lt;!channel&gt;: season 1 has started")
        assert web.health()["notices"] == "ok"
