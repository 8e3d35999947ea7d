import pytest

from matches import rooms
from matches.live.consumers import MAX_MESSAGE_BYTES
from matches.live.frames import CloseCode
from matches.models import Room
from tests.support.matches import live_match
from tests.support.sockets import Closed


@pytest.fixture
def private_room(transactional_db):
    return Room.objects.create(public=False)


def test_a_private_match_is_closed_to_all_but_its_members(web, private_room, make_user):
    member, outsider = make_user("Ada"), make_user("Bo")
    private_room.members.add(member)
    path = f"/ws/matches/{live_match(private_room).pk}/"

    assert web.connect(path, member).receive()["type"] == "snapshot"
    assert not web.connect(path, outsider).accepted
    assert not web.connect(path).accepted


def test_a_match_that_does_not_exist_is_refused(web):
    assert not web.connect("/ws/matches/1/").accepted
    assert not web.connect(f"/ws/matches/{10**30}/").accepted


def test_being_removed_closes_the_socket_before_it_hears_more(web, private_room, make_user):
    kept, removed = make_user("Ada"), make_user("Bo")
    private_room.members.add(kept, removed)
    staying, leaving = (web.connect(f"/ws/rooms/{private_room.pk}/", u) for u in (kept, removed))

    private_room.members.remove(removed)
    rooms.announce(private_room.pk)

    assert staying.next("board")["version"] == 1
    with pytest.raises(Closed) as closed:
        leaving.next("board")
    assert closed.value.code == CloseCode.NOT_ALLOWED


def test_a_deleted_match_closes_its_sockets(web, room):
    match = live_match(room)
    socket = web.connect(f"/ws/matches/{match.pk}/")
    match.delete()
    rooms.announce(room.pk)
    assert socket.close_code() == CloseCode.GONE


def test_a_small_message_is_ignored_and_a_large_one_closes_the_socket(web, room):
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    socket.send("x" * MAX_MESSAGE_BYTES)
    rooms.announce(room.pk)
    assert socket.next("board")
    socket.send("é" * (MAX_MESSAGE_BYTES // 2 + 1))
    assert socket.close_code() == CloseCode.TOO_LARGE


def test_an_address_may_hold_only_so_many_sockets(web, room, settings):
    settings.FTBL_SOCKETS_PER_ADDRESS = 2
    path = f"/ws/rooms/{room.pk}/"
    first, _ = web.connect(path), web.connect(path)

    assert web.connect(path).close_code() == CloseCode.TOO_MANY
    assert web.connect(path, address="127.0.0.2").receive()["type"] == "snapshot"
    first.close()
    assert web.connect(path).receive()["type"] == "snapshot"
