from datetime import timedelta

import pytest

from ftbl_site.moderation import acting, site_notices
from ftbl_site.server.presence import presence
from matches import chat, rooms
from matches.live import hub
from matches.live.frames import CloseCode
from matches.models import Room

BY = acting.Operator(None)


@pytest.fixture
def webs(start_web, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.02)
    return start_web(), start_web()


def watch(web, room, user=None):
    socket = web.connect(f"/ws/rooms/{room.pk}/", user)
    socket.snapshot = socket.next("snapshot")
    return socket


def test_a_notice_reaches_every_room_in_every_process(webs, room):
    sockets = [watch(web, each) for web in webs for each in (room, Room.objects.create())]
    site_notices.post(BY, "Upgrading")
    assert [each.next("site_notice")["site_notice"]["text"] for each in sockets] == [
        "Upgrading"
    ] * 4


def test_a_snapshot_has_the_notice_until_its_time_is_up(webs, room, clock):
    site_notices.post(BY, "Upgrading", timedelta(minutes=5))
    socket = watch(webs[0], room)
    assert socket.snapshot["site_notice"]["text"] == "Upgrading"
    clock.advance(300)
    assert socket.next("site_notice")["site_notice"] is None
    assert "site_notice" not in watch(webs[0], room).snapshot


def test_a_second_programme_in_a_watched_room_has_the_notice_at_once(web, room):
    site_notices.post(BY, "Upgrading")
    watch(web, room)
    snapshot = web.connect(f"/ws/rooms/{room.pk}/?marks").next("snapshot")
    assert snapshot["site_notice"]["text"] == "Upgrading"


def test_a_change_in_a_room_does_not_read_the_notice_again(web, room, monkeypatch):
    socket, reads = watch(web, room), []
    monkeypatch.setattr(site_notices, "shown", lambda: reads.append(True))
    rooms.announce(room.pk)
    socket.next("board")
    assert reads == []


@pytest.mark.parametrize("public", [True, False], ids=["public", "private"])
def test_a_ban_closes_his_sockets_in_every_process_and_nobody_elses(webs, owner, member, public):
    room = Room.objects.create(public=public)
    room.members.add(owner, member)
    his, others = [watch(web, room, member) for web in webs], watch(webs[0], room, owner)
    acting.ban(BY, member)
    assert [each.close_code() for each in his] == [CloseCode.SIGNED_OUT] * 2
    chat.say(room, owner, "Peace at last")
    assert others.next("chat")["added"][0]["text"] == "Peace at last"


def test_a_socket_is_counted_while_it_is_open(web, room):
    socket = watch(web, room)
    assert presence.everywhere().sockets == 1
    socket.close()
    assert presence.everywhere().sockets == 0
