import threading

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from matches import playing, reveal, rooms, spells
from matches.live import sealing
from matches.live.programmes import Showing
from matches.models import Match
from tests.matches.live.conftest import WholeRoom
from tests.support.matches import live_match, open_calls, touchline_match
from tests.support.spells import call, stored


@pytest.fixture(autouse=True)
def _hurried(monkeypatch):
    monkeypatch.setattr(sealing, "RETRY_SECONDS", 0.01)
    monkeypatch.setattr(sealing, "PATIENCE", 60)


@pytest.fixture
def match(start_web, room, clock, owner, member):
    match = touchline_match(owner, member, room)
    open_calls(match, clock, 1)
    return match


def watch(web, match):
    socket = web.connect(f"/ws/matches/{match.pk}/")
    return socket, socket.next("snapshot")


def fail(*args):
    raise OperationalError("the database is down")


def test_every_web_process_shows_a_call_that_it_was_never_told_of(start_web, match, clock, owner):
    sockets = [watch(start_web(), match)[0] for _ in range(2)]
    call(match, owner, 1, "counter")
    clock.move_to(match.seal_at)

    first, second = (socket.next("calls") for socket in sockets)
    assert first == second
    assert (first["calls"]["home"], first["own"]["home"]) == ("counter", True)


def test_a_call_sends_nothing_and_its_seal_sends_only_events(web, room, match, clock, owner, loads):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    socket.next("snapshot")
    call(match, owner, 1, "press")
    clock.move_to(match.seal_at)

    assert {each["type"] for each in socket.until("calls")} - {"heartbeat"} == {"calls"}
    assert len(loads) == 1


def test_a_snapshot_and_its_events_add_up_to_the_finished_document(web, match, clock, owner):
    socket, snapshot = watch(web, match)
    call(match, owner, 1, "keep")
    clock.advance(120)
    heard = [each for each in socket.until("full_time") if "seq" in each]

    match.refresh_from_db()
    assert snapshot["match"]["events"] + heard == reveal.events(match)
    assert watch(web, match)[1]["match"] == reveal.document(match)
    assert heard[-1]["decisions"]["home"] == {"1": {"call": "keep"}}


def test_a_rooms_matches_are_sealed_together_off_the_event_loop(
    web, room, clock, owner, monkeypatch
):
    matches, seal, asked = [touchline_match(owner, room=room) for _ in range(3)], spells.seal, []

    def noting(ids):
        asked.append((ids, threading.current_thread().name))
        return seal(ids)

    monkeypatch.setattr(spells, "seal", noting)
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    clock.move_to(matches[0].seal_at)
    socket.next("calls", match=matches[-1].pk)

    assert asked == [([match.pk for match in matches], "sealing_0")]


def test_a_skip_reaches_viewers_in_the_middle_of_the_calls(web, room, match):
    socket, _ = watch(web, match)
    playing.skip_to_the_end([match.pk])
    rooms.announce(room.pk)

    assert socket.next("full_time")["review"]


def test_a_board_read_before_a_seal_does_not_take_the_match_back(
    web, room, match, clock, monkeypatch
):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    before_the_seal = stored(match)
    clock.move_to(match.seal_at)
    turned = socket.next("calls")
    monkeypatch.setattr(Match, "from_db", lambda *args: before_the_seal)
    rooms.announce(room.pk)
    socket.next("board")
    clock.advance(turned["duration"] / 1000)

    assert socket.next("spin")["spell"] == 1


def test_a_match_that_leaves_the_show_before_this_process_seals_it_still_gets_its_whistle(
    web, room, match, clock, owner, monkeypatch
):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    snapshot = socket.next("snapshot")
    call(match, owner, 1, "keep")
    monkeypatch.setattr(sealing, "_seal_in_turn", fail)
    clock.advance(120)
    (settled,) = spells.seal([match.pk])  # as a worker does
    monkeypatch.setattr(WholeRoom, "load", lambda self: Showing([]))
    rooms.announce(room.pk)
    heard = [each for each in socket.until("matches") if "seq" in each]

    missed = reveal.events(settled, after=len(snapshot["matches"][0]["events"]))
    assert heard == [event | {"match": match.pk} for event in missed]
    assert heard[-1]["type"] == "full_time"


class TestWhileTheDatabaseIsAway:
    @pytest.fixture(autouse=True)
    def _impatient(self, _hurried, monkeypatch):
        monkeypatch.setattr(sealing, "PATIENCE", 0.05)

    def test_a_persons_match_waits_and_says_so_while_robots_play_on(
        self, web, room, match, clock, monkeypatch
    ):
        robots = touchline_match(room=room)
        socket = web.connect(f"/ws/rooms/{room.pk}/")
        socket.next("snapshot")  # or it might be made after the clock has moved
        with monkeypatch.context() as outage:
            outage.setattr(CursorWrapper, "execute", fail)
            clock.advance(120)
            heard = socket.until("waiting")

        assert heard[-1]["matches"] == [match.pk]
        assert {each["match"] for each in heard if "seq" in each} == {robots.pk}
        assert "full_time" in {each["type"] for each in heard}

    def test_it_then_resumes_with_the_call_that_was_made(
        self, web, match, clock, owner, monkeypatch
    ):
        socket, _ = watch(web, match)
        call(match, owner, 1, "keep")
        with monkeypatch.context() as outage:
            outage.setattr(CursorWrapper, "execute", fail)
            clock.advance(120)
            socket.next("waiting", matches=[match.pk])
        socket.next("waiting", matches=[])

        assert socket.next("calls")["calls"]["home"] == "keep"
        assert reveal.events(stored(match))[-1]["spell"] == 1

    def test_a_newcomer_is_told_too(self, web, match, clock, monkeypatch):
        socket, _ = watch(web, match)
        monkeypatch.setattr(spells, "seal", fail)
        clock.advance(10)
        socket.next("waiting")

        assert watch(web, match)[1]["waiting"] == [match.pk]

    def test_a_seal_that_hangs_holds_up_no_other_room(self, web, match, clock, monkeypatch):
        socket, _ = watch(web, match)
        released = threading.Event()
        monkeypatch.setattr(spells, "seal", lambda ids: released.wait(60) and [])
        clock.advance(10)
        socket.next("waiting")
        try:
            assert watch(web, live_match())[1]["match"]["status"] == "live"
        finally:
            released.set()
