import threading

import pytest
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from matches import chat, rooms
from matches.live import hub, layer
from matches.live.frames import CloseCode
from tests.matches.live.conftest import WholeRoom
from tests.support.matches import live_match
from tests.support.processes import wait_for


@pytest.fixture
def polling(start_web, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.02)


async def watched_rooms():
    return list(hub.current_hub().rooms)


def test_a_programme_is_loaded_once_a_version_however_many_watch(web, room, loads):
    sockets = [web.connect(f"/ws/rooms/{room.pk}/") for _ in range(5)]
    rooms.announce(room.pk)
    assert [socket.next("board")["version"] for socket in sockets] == [1] * 5
    assert len(loads) == 2


def test_chat_arrives_and_is_withdrawn_without_loading_the_programme(web, room, loads, make_user):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    line = chat.say(room, make_user(), "Come on Bury")
    assert [each["text"] for each in socket.next("chat")["added"]] == ["Come on Bury"]
    line.author.delete()
    assert socket.next("chat") == {"type": "chat", "added": [], "removed": [line.pk]}
    assert len(loads) == 1


def test_a_match_plays_on_while_the_database_is_down(web, clock, polling, monkeypatch):
    socket = web.connect(f"/ws/matches/{live_match().pk}/")
    tried = threading.Event()

    def fail(*args):
        tried.set()
        raise OperationalError("the database is down")

    with monkeypatch.context() as outage:
        outage.setattr(CursorWrapper, "execute", fail)
        assert tried.wait(10)
        clock.advance(600)
        assert socket.next("full_time")


def test_a_change_whose_nudge_is_lost_arrives_all_the_same(web, room, polling, monkeypatch):
    monkeypatch.setattr(rooms, "nudge", lambda room_id: None)
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    rooms.announce(room.pk)
    assert socket.next("board")["version"] == 1


def test_a_newcomer_is_never_shown_less_than_the_database_holds(web, room, monkeypatch):
    monkeypatch.setattr(rooms, "nudge", lambda room_id: None)
    web.connect(f"/ws/rooms/{room.pk}/")
    match = live_match(room)
    rooms.announce(room.pk)
    assert web.connect(f"/ws/rooms/{room.pk}/").receive()["matches"][0]["id"] == match.pk


def test_a_deleted_room_closes_its_sockets(web, room, polling):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    room.delete()
    assert socket.close_code() == CloseCode.GONE


def test_a_programme_that_fails_to_load_is_tried_again(web, room, polling, monkeypatch):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    failures, load = [RuntimeError("once")], WholeRoom.load

    def flaky(self):
        if failures:
            raise failures.pop()
        return load(self)

    monkeypatch.setattr(WholeRoom, "load", flaky)
    rooms.announce(room.pk)
    assert socket.next("board")["version"] == 1
    assert not failures


def test_a_socket_open_past_the_groups_expiry_is_still_nudged(web, room, monkeypatch):
    monkeypatch.setattr(layer, "RENEW_SECONDS", 0.02)
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    groups, group = layer.channel_layer().groups, layer.group_of(room.pk)
    wait_for(lambda: group in groups, "the subscription")
    web.loop.call_soon_threadsafe(groups.clear)  # which is what expiry does
    web.run(watched_rooms())
    wait_for(lambda: group in groups, "the subscription")
    rooms.announce(room.pk)
    assert socket.next("board")["version"] == 1


def test_a_room_that_everybody_has_left_costs_nothing(web, room):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    groups, group = layer.channel_layer().groups, layer.group_of(room.pk)
    wait_for(lambda: group in groups, "the subscription")
    assert web.run(watched_rooms()) == [room.pk]
    socket.close()
    assert web.run(watched_rooms()) == []
    wait_for(lambda: group not in groups, "the subscription to end")
