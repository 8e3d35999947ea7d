import json

import pytest

from leagues.field.board import Board
from leagues.field.stamps import page_stamp
from leagues.hosting import founding, joining, owning
from matches.live.frames import LONGEST_TEXT
from tests.support.leagues import pyramid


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


def test_ready_sends_the_game_field_a_mark_and_no_board(web, host, owner, member):
    league = host.league(owner, member)
    socket = web.connect(f"/ws/leagues/{league.slug}/?show=field")
    assert owner.clubs.get().name in socket.next("snapshot")["marks"]["status"]
    host.order(league, owner, 3)
    *others, mark = socket.until("marks")
    assert owner.clubs.get().name not in mark["marks"]["status"]
    assert {each["type"] for each in others} <= {"heartbeat"}


def test_a_client_that_knows_no_marks_is_sent_the_whole_board(web, host, owner, member):
    league = host.league(owner, member)
    socket = web.connect(f"/ws/leagues/{league.slug}/?division=1")
    host.order(league, owner, 3)
    board = socket.next("board")["board"]
    assert board["stage"] == "orders"
    panels = Board(league, 1).panels
    assert board["panels"] == {name: panels[name] for name in panels.keys() - {"luck"}}


def test_a_page_from_version_1_is_sent_just_the_panels_that_it_has(web, host, owner):
    snapshot = web.connect(f"/ws/leagues/{host.league(owner).slug}/").next("snapshot")
    panels = {"status", "table", "payout", "forecast", "schedule", "finale"}
    assert snapshot["board"]["panels"].keys() == panels


def test_any_other_page_is_sent_only_its_stamp(web, host, owner):
    league = host.kick_off(host.league(owner))
    snapshot = web.connect(f"/ws/leagues/{league.slug}/?show=page").next("snapshot")
    assert (snapshot["matches"], snapshot["board"]) == ([], None)
    assert snapshot["marks"] == {"stamp": page_stamp(league)}


def lobby_marks(web, league, change):
    socket = web.connect(f"/ws/leagues/{league.slug}/?show=lobby")
    before = socket.next("snapshot")["marks"]
    change()
    return before, socket.next("board")["marks"]


def test_an_arrival_is_sent_to_a_lobby_with_nothing_to_fetch(web, host, owner, member):
    league = host.lobby(owner)
    before, after = lobby_marks(web, league, lambda: joining.join(league, member))
    assert member.name in after["seats"]
    assert before["stamps"].items() < after["stamps"].items()


def test_a_new_invite_has_every_manager_fetch_his_lobby(web, host, owner):
    league = host.lobby(owner)
    before, after = lobby_marks(web, league, lambda: owning.renew_invite(league))
    assert before["stamps"].keys() == after["stamps"].keys()
    assert not before["stamps"].items() & after["stamps"].items()


def test_a_lobby_is_told_that_its_league_has_started(web, host, owner):
    league = host.lobby(owner)
    before, after = lobby_marks(web, league, lambda: founding.start(league))
    assert (before["started"], after["started"]) == (False, True)


def test_a_programs_socket_has_the_round_as_plain_data(web, host, owner, member):
    league = host.league(owner, member, clubs=12)
    socket = web.connect(f"/ws/leagues/{league.slug}/data/")
    snapshot = socket.next("snapshot")
    assert snapshot["board"] == {"stage": "orders", "season": 1, "round": 1}
    host.order(league, owner)
    assert socket.next("marks")["marks"]["awaited"] == [member.clubs.get().pk]
    host.kick_off(league)
    texts = (socket.next_frame()["text"] for _ in range(4))  # a heartbeat may come first
    matches = next(text for text in texts if json.loads(text)["type"] == "matches")
    assert len(matches) > LONGEST_TEXT


def test_a_programs_socket_refuses_an_unknown_query_field(web, host, owner):
    assert not web.connect(f"/ws/leagues/{host.league(owner).slug}/data/?divison=1").accepted
