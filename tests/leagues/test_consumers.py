import pytest

from tests.support.leagues import pyramid
from tests.support.sockets import WebProcess


@pytest.fixture
def web(transactional_db):
    process = WebProcess()
    yield process
    process.stop()


def test_a_socket_shows_its_divisions_round_and_then_the_kick_off(web, host, owner):
    league = host.league(owner, clubs=pyramid(2, 2))
    socket = web.connect(f"/ws/leagues/{league.slug}/?division=2")
    snapshot = socket.next("snapshot")
    (match,) = snapshot["matches"]
    assert {match["home"]["name"], match["away"]["name"]} == {"Club 2A", "Club 2B"}
    assert "Club 2A" in snapshot["board"]["panels"]["table"]
    host.kick_off(league)
    assert socket.next("matches")["matches"][0]["status"] == "live"


@pytest.mark.parametrize("query", ["?division=2", "?division=x"])
def test_a_division_that_is_not_there_is_refused(web, host, owner, query):
    assert not web.connect(f"/ws/leagues/{host.lobby(owner).slug}/{query}").accepted


def test_a_private_leagues_socket_is_closed_to_outsiders(web, host, owner, outsider):
    path = f"/ws/leagues/{host.lobby(owner, public=False).slug}/"
    assert not web.connect(path, outsider).accepted
    assert web.connect(path, owner).next("snapshot")["board"]["stage"] == "lobby"
