"""Many viewers in one process, each noting when every message reaches it."""

import asyncio
import time
from datetime import datetime
from functools import cache
from typing import Any

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from tests.support.frames import message_in

TRIES = 8


async def open_socket(url: str, **options: Any) -> ClientConnection:
    return await connect(
        url,
        compression=None,
        max_size=None,
        ping_interval=None,
        proxy=None,
        open_timeout=60,
        **options,
    )


class Viewer:
    def __init__(self) -> None:
        self.heard: list[tuple[float, str | bytes]] = []
        self.retries = 0

    async def join(self, url: str, **options: Any) -> None:
        """Return once the snapshot is here, trying again as a browser would."""
        while True:
            try:
                self._socket = await open_socket(url, **options)
                await asyncio.wait_for(self._socket.recv(), 15)
                break
            except (OSError, EOFError, InvalidHandshake, ConnectionClosed):
                self.retries += 1
                if self.retries == TRIES:
                    raise
                await asyncio.sleep(0.5)
        self._listening = asyncio.create_task(self._listen())

    def leave(self) -> None:
        self._listening.cancel()
        self._socket.transport.abort()

    def events(self) -> list[tuple[int, float, float]]:
        """The seq, the time and the delay in seconds of each event, in order of arrival."""
        timed = ((arrived, _event(text)) for arrived, text in self.heard)
        return [(event[0], event[1], arrived - event[1]) for arrived, event in timed if event]

    async def _listen(self) -> None:
        async for text in self._socket:
            self.heard.append((time.time(), text))


@cache
def _event(text: str | bytes) -> tuple[int, float] | None:
    message = message_in(text)
    if "seq" not in message:
        return None
    return message["seq"], datetime.fromisoformat(message["at"]).timestamp()


async def gather(url: str, size: int, at_once: int = 50) -> list[Viewer]:
    viewers, door = [Viewer() for _ in range(size)], asyncio.Semaphore(at_once)

    async def enter(viewer: Viewer) -> None:
        async with door:
            await viewer.join(url)

    await asyncio.gather(*map(enter, viewers))
    return viewers


def disperse(viewers: list[Viewer]) -> None:
    for viewer in viewers:
        viewer.leave()


async def sleep_until(moment: float) -> None:
    await asyncio.sleep(moment - time.time())


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[min(len(values) * percent // 100, len(values) - 1)]


def describe(delays: list[float]) -> str:
    if not delays:
        return "none came in so short a run"
    p50, p99 = (percentile(delays, percent) * 1000 for percent in (50, 99))
    return f"delay p50 {p50:.0f} ms, p99 {p99:.0f} ms"
