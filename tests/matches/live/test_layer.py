"""Two web processes and a real Redis between them."""

import pytest
import redis

from matches import rooms
from matches.live import census, hub, layer
from matches.live.frames import CloseCode
from tests.support.matches import live_match
from tests.support.needs import installed
from tests.support.processes import wait_for
from tests.support.servers import Redis


def listeners(broker, room):
    with redis.Redis.from_url(broker.url) as client:
        return client.pubsub_numsub(f"asgi__group__{layer.group_of(room.pk)}")[0][1]


@pytest.fixture
def broker(tmp_path, settings, monkeypatch):
    installed("redis-server")
    monkeypatch.setattr(layer, "RENEW_SECONDS", 0.1)
    with Redis(tmp_path) as server:
        backend = "channels_redis.pubsub.RedisPubSubChannelLayer"
        config = {"hosts": [server.url]}
        settings.CHANNEL_LAYERS = {"default": {"BACKEND": backend, "CONFIG": config}}
        yield server


def test_each_process_subscribes_once_and_all_share_their_counts(broker, start_web, room, settings):
    settings.FTBL_SOCKETS_PER_ADDRESS = census.WORTH_REPORTING + 1
    first, second, path = start_web(), start_web(), f"/ws/rooms/{room.pk}/"
    sockets = [first.connect(path) for _ in range(census.WORTH_REPORTING)] + [second.connect(path)]
    wait_for(lambda: listeners(broker, room) == 2, "the subscription")

    # The full count may be in the snapshot already, and then no heartbeat brings it.
    wait_for(lambda: sockets[-1].receive()["viewers"] == len(sockets), "the full count", pause=0)
    assert second.connect(path).close_code() == CloseCode.TOO_MANY
    rooms.announce(room.pk)
    assert [each.next("board")["version"] for each in sockets] == [1] * len(sockets)


def test_the_viewers_of_a_process_that_died_stop_being_counted(
    broker, start_web, room, monkeypatch
):
    monkeypatch.setattr(census, "FORGET_AFTER", 0.3)
    survivor, doomed = start_web().connect(f"/ws/rooms/{room.pk}/"), start_web()
    doomed.connect(f"/ws/rooms/{room.pk}/")
    assert survivor.next("heartbeat", viewers=2)
    doomed.stop()
    assert survivor.next("heartbeat", viewers=1)


def test_nudges_arrive_again_after_redis_restarts(broker, web, room, clock):
    socket = web.connect(f"/ws/rooms/{live_match(room).room_id}/")
    wait_for(lambda: listeners(broker, room) == 1, "the subscription")
    broker.kill()
    clock.advance(600)
    assert socket.next("full_time")

    broker.start()
    wait_for(lambda: listeners(broker, room) == 1, "the subscription")
    rooms.announce(room.pk)
    assert socket.next("board")["version"] == 1


def test_without_redis_sockets_open_and_writes_reach_them(broker, web, room, monkeypatch):
    monkeypatch.setattr(hub, "POLL_SECONDS", 0.02)
    broker.kill()
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    rooms.announce(room.pk)
    assert socket.next("board")["version"] == 1

    broker.start()
    wait_for(lambda: listeners(broker, room) == 1, "the subscription")
