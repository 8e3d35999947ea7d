"""One hub in each web process pushes every watched room's events to that process's sockets."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic

from channels.db import database_sync_to_async
from django.db import Error

from ftbl_site import clock
from ftbl_site.accounts import sessions
from matches.live import census, layer
from matches.live.background import spawn
from matches.live.feeds import Feed
from matches.live.lookups import SharedLookups
from matches.live.moderating import Moderating
from matches.live.programmes import Programme
from matches.live.watched_rooms import Versions, WatchedRoom
from matches.models import Room
from matches.reveal import Json

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.2
POLL_SECONDS = 1.0
REPORT_SECONDS = 2.0
CLOCK_JUMP_SECONDS = 0.25


def read_versions(room_ids: list[int]) -> dict[int, Versions]:
    rows = Room.objects.filter(pk__in=room_ids).values_list("pk", "version", "chat_version")
    return {pk: Versions(version, chat) for pk, version, chat in rows}


class Hub:
    def __init__(self) -> None:
        self.census = census.Census()
        self.lookups = SharedLookups()
        self.rooms: dict[int, WatchedRoom] = {}
        self._moderating = Moderating()
        self._subscriptions = layer.Subscriptions(self._hear)
        self._chores: list[asyncio.Task[None]] = []

    @contextmanager
    def tune_in(
        self, programme: Programme, feed_class: type[Feed]
    ) -> Iterator[tuple[WatchedRoom, Feed]]:
        """Keep a programme's feed, and its room, for as long as a socket needs them."""
        room = self.rooms.get(programme.room_id) or self._watch(programme.room_id)
        try:
            with room.holding(programme, feed_class) as feed:
                yield room, feed
        finally:
            if not room.feeds:
                self._forget(room)

    def _watch(self, room_id: int) -> WatchedRoom:
        if not self._chores:
            self._subscriptions.add(census.GROUP)
            chores = self._subscriptions.keep(), self._tick(), self._poll(), self._report()
            self._chores = [spawn(chore) for chore in chores]
        self._subscriptions.add(layer.group_of(room_id))
        self.rooms[room_id] = WatchedRoom(room_id, self.census.viewers_elsewhere)
        return self.rooms[room_id]

    def _forget(self, room: WatchedRoom) -> None:
        self.rooms.pop(room.room_id).stop()
        self._subscriptions.discard(layer.group_of(room.room_id))

    def _hear(self, message: Json) -> None:
        if message["type"] == "census.report":
            self.census.hear(message)
        elif room := self.rooms.get(message["room"]):
            if message["type"] == "own.changed":
                for feed in room.feeds.values():
                    feed.tell_own(message["key"], message["tab"])
            elif message["type"] == "room.reaction":
                for programme, feed in room.feeds.items():
                    if programme.shows_reactions:
                        feed.reactions.add({key: message[key] for key in ("reaction", "name")})
            else:
                room.mark_stale()

    async def _tick(self) -> None:
        """Send reactions and heartbeats, and notice a clock that was set: timers would not."""
        loop, skew = asyncio.get_running_loop(), _clock_skew()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            before, skew = skew, _clock_skew()
            for feed in [feed for room in self.rooms.values() for feed in room.feeds.values()]:
                if abs(skew - before) > CLOCK_JUMP_SECONDS:
                    # As callbacks, so that one feed's failure cannot stop this loop.
                    loop.call_soon(feed.play)
                    loop.call_soon(feed.beat)
                else:
                    feed.show_reactions()
                    feed.keep_alive()

    async def _poll(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not self.rooms:
                continue
            try:
                await self._find_stale_rooms()
                await self._moderating.catch_up(self.rooms.values())
            except Error as error:
                logger.warning("The hub could not poll the database: %s", error)

    async def _find_stale_rooms(self) -> None:
        """The layer can lose a nudge, so ask the database too: one query for all rooms.

        Another finds revoked tokens, whose sockets may be in any public room.
        """
        rooms = list(self.rooms.values())
        bearers = {bearer for room in rooms for bearer in room.bearers}
        versions = await database_sync_to_async(read_versions)(list(self.rooms))
        revoked = await database_sync_to_async(sessions.ended)(bearers) if bearers else ()
        for room in rooms:
            if versions.get(room.room_id) != room.versions or room.bearers.keys() & revoked:
                room.mark_stale()

    async def _report(self) -> None:
        while True:
            await asyncio.sleep(REPORT_SECONDS)
            self.census.forget_the_silent()
            if sockets := {room_id: room.sockets for room_id, room in self.rooms.items()}:
                await layer.publish(census.GROUP, self.census.report(sockets))


def _clock_skew() -> float:
    return clock.now().timestamp() - monotonic()


def current_hub() -> Hub:
    return _hub_of(asyncio.get_running_loop())


@cache
def _hub_of(loop: asyncio.AbstractEventLoop) -> Hub:
    return Hub()
