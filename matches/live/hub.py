"""One hub in each web process pushes every watched room's events to that process's sockets."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from time import monotonic

from channels.db import database_sync_to_async
from django.db import Error

from matches import clock
from matches.live import census, layer
from matches.live.background import spawn
from matches.live.door import Door
from matches.live.feeds import Feed
from matches.live.programmes import Programme
from matches.live.watches import Versions, Watch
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
        self.door = Door()
        self.watches: dict[int, Watch] = {}
        self._subscriptions = layer.Subscriptions(self._hear)
        self._chores: list[asyncio.Task[None]] = []

    @contextmanager
    def tune_in(self, programme: Programme, feed_class: type[Feed]) -> Iterator[tuple[Watch, Feed]]:
        """Keep a programme's feed, and its room's watch, for as long as a socket needs them."""
        watch = self.watches.get(programme.room_id) or self._watch(programme.room_id)
        try:
            with watch.holding(programme, feed_class) as feed:
                yield watch, feed
        finally:
            if not watch.feeds:
                self._forget(watch)

    def _watch(self, room_id: int) -> Watch:
        if not self._chores:
            self._subscriptions.add(census.GROUP)
            chores = self._subscriptions.keep(), self._tick(), self._poll(), self._report()
            self._chores = [spawn(chore) for chore in chores]
        self._subscriptions.add(layer.group_of(room_id))
        self.watches[room_id] = Watch(room_id, self.census.viewers_elsewhere)
        return self.watches[room_id]

    def _forget(self, watch: Watch) -> None:
        self.watches.pop(watch.room_id).stop()
        self._subscriptions.discard(layer.group_of(watch.room_id))

    def _hear(self, message: Json) -> None:
        if message["type"] == "census.report":
            self.census.hear(message)
        elif watch := self.watches.get(message["room"]):
            watch.mark_stale()

    async def _tick(self) -> None:
        """Send heartbeats, and notice a clock that was set: timers would sleep through that."""
        loop, skew = asyncio.get_running_loop(), _clock_skew()
        while True:
            await asyncio.sleep(TICK_SECONDS)
            before, skew = skew, _clock_skew()
            for feed in [feed for watch in self.watches.values() for feed in watch.feeds.values()]:
                if abs(skew - before) > CLOCK_JUMP_SECONDS:
                    # As callbacks, so that one feed's failure cannot stop this loop.
                    loop.call_soon(feed.play)
                    loop.call_soon(feed.beat)
                else:
                    feed.keep_alive()

    async def _poll(self) -> None:
        """The layer can lose a nudge, so ask the database too: one query for all rooms."""
        while True:
            await asyncio.sleep(POLL_SECONDS)
            if not (watches := list(self.watches.values())):
                continue
            try:
                versions = await database_sync_to_async(read_versions)(list(self.watches))
            except Error as error:
                logger.warning("The rooms' versions could not be read: %s", error)
                continue
            for watch in watches:
                if versions.get(watch.room_id) != watch.versions:
                    watch.mark_stale()

    async def _report(self) -> None:
        while True:
            await asyncio.sleep(REPORT_SECONDS)
            self.census.forget_the_silent()
            if rooms := {room_id: watch.sockets for room_id, watch in self.watches.items()}:
                await layer.publish(census.GROUP, self.census.report(rooms))


def _clock_skew() -> float:
    return clock.now().timestamp() - monotonic()


def current_hub() -> Hub:
    return _hub_of(asyncio.get_running_loop())


@cache
def _hub_of(loop: asyncio.AbstractEventLoop) -> Hub:
    return Hub()
