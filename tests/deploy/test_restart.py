"""`serve` on SQLite, killed in the middle of a person's match."""

import subprocess
import time

import httpx

from benchmarks.faults.callers import closing_time
from benchmarks.faults.people import signed_in
from tests.support.processes import wait_for
from tests.support.serving import FTBL, Serving, site_environment

KICK_OFF = """
from ftbl_site.accounts.models import User
from tests.support.matches import touchline_match
from tests.support.sessions import session_of

user = User.objects.create(username="sam")
print(session_of(user), touchline_match(user, first_call_ms=10_000).pk)
"""


def test_the_match_resumes_where_it_stopped_with_the_call_that_was_made(tmp_path):
    settings = {"FTBL_DATA_DIR": tmp_path, "FTBL_EXHIBITIONS": False}

    def document(site):
        return httpx.get(f"{site.url}/api/v1/matches/{match_id}", timeout=60).json()

    with Serving(tmp_path / "first.log", **settings) as site:
        shell = [*FTBL, "shell", "-v0", "-c", KICK_OFF]
        said = subprocess.check_output(shell, env=site_environment(**settings), text=True)
        session, match_id = said.split()
        (opened,) = wait_for(lambda: document(site)["events"][1:], "the calls to open")
        with signed_in(session) as browser:
            address = f"{site.url}/matches/{match_id}/calls/1/"
            assert browser.post(address, data={"call": "counter"}).status_code == 200
        site.kill()
    time.sleep(max(0, closing_time(opened) + 1 - time.time()))

    with Serving(tmp_path / "second.log", **settings) as site:
        resumed = document(site)

    turned = resumed["events"][2]
    assert (turned["calls"]["home"], turned["own"]["home"]) == ("counter", True)
    assert [wait["seq"] for wait in resumed["waits"]] == [turned["seq"]]
