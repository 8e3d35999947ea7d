"""Messages between processes. They only make things quicker, so none may fail or block."""

import asyncio
import logging
import os
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from typing import Any

from channels.layers import BaseChannelLayer, get_channel_layer

logger = logging.getLogger(__name__)

PATIENCE = 2  # seconds
RENEW_SECONDS = 5.0


def channel_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    assert layer, "CHANNEL_LAYERS has no default"
    return layer


def group_of(room_id: int) -> str:
    return f"room.{room_id}"


@asynccontextmanager
async def best_effort(doing: str) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except Exception as error:
        logger.info("The channel layer failed to %s: %r", doing, error)


async def publish(group: str, message: dict[str, Any]) -> None:
    async with best_effort(f"publish to {group}"):
        await channel_layer().group_send(group, message)


def nudge(room_id: int) -> None:
    """From any thread, tell every hub that a room has changed. Returns at once."""
    _publish_soon(room_id, {"type": "room.changed"})


def nudge_own(room_id: int, key: str, tab: str) -> None:
    """The same, for a change that concerns only the sockets with this key."""
    _publish_soon(room_id, {"type": "own.changed", "key": key, "tab": tab})


def nudge_reaction(room_id: int, reaction: str, name: str) -> None:
    """The same, for a reaction. Nothing has changed, so no hub reads anything."""
    _publish_soon(room_id, {"type": "room.reaction", "reaction": reaction, "name": name})


def _publish_soon(room_id: int, message: dict[str, Any]) -> None:
    if get_channel_layer() is None:  # as in a simulation
        return
    publishing = publish(group_of(room_id), message | {"room": room_id})
    asyncio.run_coroutine_threadsafe(publishing, _background_loop(os.getpid()))


@cache
def _background_loop(pid: int) -> asyncio.AbstractEventLoop:
    """One loop, and so one connection, for each process: threads don't survive a fork."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=f"nudges-{pid}", daemon=True).start()
    return loop


class Subscriptions:
    """The groups that a process listens to, all on one channel."""

    def __init__(self, hear: Callable[[dict[str, Any]], None]) -> None:
        self._hear = hear
        self._wanted: set[str] = set()
        self._joined: set[str] = set()
        self._changed = asyncio.Event()

    def add(self, group: str) -> None:
        self._wanted.add(group)
        self._changed.set()

    def discard(self, group: str) -> None:
        self._wanted.discard(group)
        self._changed.set()

    async def keep(self) -> None:
        while True:
            try:
                channel = await channel_layer().new_channel()
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._listen(channel))
                    tasks.create_task(self._stay_joined(channel))
            except Exception as error:
                logger.warning("The channel layer cannot be heard: %r", error)
                await asyncio.sleep(RENEW_SECONDS)

    async def _listen(self, channel: str) -> None:
        while True:
            # No timeout here: cancelling `receive` deletes a Redis channel.
            self._hear(await channel_layer().receive(channel))

    async def _stay_joined(self, channel: str) -> None:
        """Joining again and again mends a failed subscription, and outlasts a group's expiry."""
        while True:
            await self._join(channel, self._wanted.copy())
            with suppress(TimeoutError):
                async with asyncio.timeout(RENEW_SECONDS):
                    while await self._changed.wait():
                        self._changed.clear()
                        await self._join(channel, self._wanted - self._joined)

    async def _join(self, channel: str, groups: set[str]) -> None:
        async with best_effort("subscribe"):
            for group in groups:
                await channel_layer().group_add(group, channel)
                self._joined.add(group)
            for group in self._joined - self._wanted:
                await channel_layer().group_discard(group, channel)
                self._joined.discard(group)
