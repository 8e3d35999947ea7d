import json
import zlib

import pytest

from matches import playing, reveal, rooms
from matches.live import feeds
from tests.support.matches import kick_off, live_match, open_match
from tests.support.setups import pitch_setup, wheel_setup


def follow(screen, message):
    """What a browser does with each message."""
    if message["type"] in ("matches", "board"):
        screen[message["type"]] = message[message["type"]]
    elif "seq" in message:
        (match,) = (each for each in screen["matches"] if each["id"] == message["match"])
        event = {key: value for key, value in message.items() if key != "match"}
        match["events"].append(event)
        match["score"] = event["score"]
        if event["type"] == "full_time":
            match |= {"status": "finished", "seed": event["seed"]}


@pytest.mark.parametrize(
    "setup", [wheel_setup(), pitch_setup(knockout=True)], ids=["wheel", "pitch"]
)
def test_a_snapshot_and_the_events_after_it_are_the_finished_match(web, clock, client, setup):
    match = live_match(setup=setup)
    clock.advance(12)
    socket = web.connect(f"/ws/matches/{match.pk}/")
    snapshot = socket.receive()
    assert snapshot["match"] == client.get(f"/api/v1/matches/{match.pk}").json()

    clock.advance(600)
    events = [each for each in socket.until("full_time") if "seq" in each]

    finished = client.get(f"/api/v1/matches/{match.pk}").json()
    assert snapshot["match"]["events"] + events == finished["events"]


def test_a_room_followed_message_by_message_is_the_same_as_a_fresh_snapshot(web, clock, room):
    first, second = live_match(room), open_match(room, "pitch")
    socket = web.connect(f"/ws/rooms/{room.pk}/")
    screen = socket.receive()
    changes = [
        lambda: clock.advance(11),
        lambda: kick_off(second, pitch_setup()),
        lambda: clock.advance(7),
        lambda: playing.skip_to_the_end([first.pk]),
        lambda: live_match(room),
        first.delete,
        lambda: clock.advance(600),
    ]
    for version, change in enumerate(changes, 1):
        change()
        rooms.announce(room.pk)
        for message in socket.until("board", version=version):
            follow(screen, message)
        fresh = web.connect(f"/ws/rooms/{room.pk}/").receive()
        from_the_database = [reveal.document(each) for each in room.matches.order_by("pk")]
        assert screen["matches"] == fresh["matches"] == from_the_database
        assert screen["board"] == fresh["board"]


def test_an_event_is_sent_when_its_time_comes_with_nothing_to_prompt_it(web, clock):
    match = live_match()
    clock.advance(match.timeline[1]["offset"] / 1000 - 0.3)
    socket = web.connect(f"/ws/matches/{match.pk}/")
    assert len(socket.receive()["match"]["events"]) == 1
    clock.run()
    spin = socket.next("spin")
    assert spin["seq"] == 2
    assert spin["at"] <= reveal.timestamp(clock.now())


def test_a_socket_tells_nothing_before_its_time(web, clock):
    match = live_match()
    socket = web.connect(f"/ws/matches/{match.pk}/")
    heard = [socket.receive()]
    clock.advance(match.timeline[2]["offset"] / 1000 - 0.001)
    heard += socket.until("heartbeat", seqs={str(match.pk): 2})

    assert [each["seq"] for each in heard if "seq" in each] == [2]
    assert match.seed not in json.dumps(heard)
    assert reveal.timestamp(match.ends_at) not in json.dumps(heard)


def test_an_upcoming_match_sends_a_new_snapshot_when_it_kicks_off(web, room):
    match = open_match(room)
    socket = web.connect(f"/ws/matches/{match.pk}/")
    assert socket.receive()["match"]["setup"] is None
    kick_off(match)
    rooms.announce(room.pk)
    assert socket.next("snapshot")["match"] == reveal.document(match)


def test_a_quiet_socket_hears_the_time_and_the_last_seq(web, clock, monkeypatch):
    monkeypatch.setattr(feeds, "QUIET_SECONDS", 0.02)
    match = live_match()
    clock.advance(600)
    assert web.connect(f"/ws/matches/{match.pk}/").next("heartbeat") == {
        "type": "heartbeat",
        "now": reveal.timestamp(clock.now()),
        "viewers": 1,
        "seqs": {str(match.pk): len(match.timeline)},
    }


def test_the_number_watching_rises_and_falls(web, room):
    first = web.connect(f"/ws/rooms/{room.pk}/")
    assert first.receive()["viewers"] == 1
    second = web.connect(f"/ws/matches/{live_match(room).pk}/")
    assert second.receive()["viewers"] == 2
    assert first.next("heartbeat", viewers=2)
    second.close()
    assert first.next("heartbeat", viewers=1)


def test_a_long_message_is_compressed_for_a_room_and_stays_text_for_one_match(web, clock, room):
    match = live_match(room, pitch_setup())
    clock.advance(600)
    packed = web.connect(f"/ws/rooms/{room.pk}/").next_frame()["bytes"]
    plain = web.connect(f"/ws/matches/{match.pk}/").next_frame()["text"]
    assert json.loads(zlib.decompress(packed))["matches"] == [json.loads(plain)["match"]]
    assert len(packed) < len(plain) / 3
