import threading

import pytest

from matches import rooms
from matches.live.frames import CloseCode
from tests.matches.live.conftest import WholeRoom
from tests.support.matches import live_match


def kinds(messages):
    return [each["type"] for each in messages if each["type"] != "heartbeat"]


@pytest.fixture
def marked(web, room):
    socket = web.connect(f"/ws/rooms/{room.pk}/?marks")
    socket.next("snapshot")
    return socket


def test_a_mark_is_sent_without_loading_the_board(marked, room, loads, owner):
    room.members.add(owner)
    rooms.announce_marks(room.pk)
    assert marked.next("marks") == {"type": "marks", "version": 1, "marks": {"members": 1}}
    assert loads == []


def test_marks_that_come_out_the_same_are_not_sent(web, marked, room):
    rooms.announce_marks(room.pk)
    assert web.connect(f"/ws/rooms/{room.pk}/?marks").receive()["version"] == 1
    rooms.announce(room.pk)
    assert kinds(marked.until("board")) == ["board"]


def test_a_board_brings_its_marks(marked, room, owner):
    room.members.add(owner)
    rooms.announce(room.pk)
    assert marked.next("board")["marks"] == {"members": 1}


def test_a_newcomers_snapshot_has_the_latest_marks(web, marked, room, owner):
    room.members.add(owner)
    rooms.announce_marks(room.pk)
    assert web.connect(f"/ws/rooms/{room.pk}/?marks").receive()["marks"] == {"members": 1}


def test_a_board_is_not_lost_behind_a_mark(marked, room, monkeypatch):
    with monkeypatch.context() as lost:
        lost.setattr(rooms, "nudge", lambda room_id: None)
        rooms.announce(room.pk)
    rooms.announce_marks(room.pk)
    assert marked.next("board")["version"] == 2


def test_a_programme_without_marks_is_loaded_whole_for_one(web, room):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    rooms.announce_marks(room.pk)
    assert socket.next("board")["version"] == 1


def test_a_persons_own_change_reaches_only_his_own_sockets(web, room, owner, member):
    his, rivals = (
        web.connect(f"/ws/rooms/{room.pk}/?own={rooms.own_key(room.pk, user.pk)}")
        for user in (owner, member)
    )
    strangers = web.connect(f"/ws/rooms/{room.pk}/")
    rooms.announce(room.pk)
    for socket in (his, rivals, strangers):
        socket.next("board")  # so the hub has surely subscribed
    rooms.announce_to(room.pk, owner.pk, "a1")
    assert his.next("own") == {"type": "own", "tab": "a1"}
    rooms.announce(room.pk)
    assert kinds(rivals.until("board")) == kinds(strangers.until("board")) == ["board"]


def test_changes_during_a_slow_reading_share_the_next_one(web, room, monkeypatch):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    reading, may_finish, load = threading.Event(), threading.Event(), WholeRoom.load

    def slow(self):
        reading.set()
        may_finish.wait(10)
        return load(self)

    monkeypatch.setattr(WholeRoom, "load", slow)
    rooms.announce(room.pk)
    assert reading.wait(10)
    for _ in range(5):
        rooms.announce(room.pk)
    may_finish.set()
    assert [socket.next("board")["version"] for _ in range(2)] == [1, 6]


def test_a_programme_that_is_gone_closes_only_its_own_sockets(web, room):
    match = live_match(room)
    whole, one = web.connect(f"/ws/rooms/{room.pk}/"), web.connect(f"/ws/matches/{match.pk}/")
    match.delete()
    rooms.announce(room.pk)
    assert one.close_code() == CloseCode.GONE
    assert whole.next("matches")["matches"] == []
