"""After a restart, thousands of sockets ask the database the same question at the same moment."""

import asyncio
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from channels.db import database_sync_to_async

from matches.live.background import spawn

T = TypeVar("T")


class SharedLookups:
    """Sockets that ask for one URL share a look-up, as long as it has not begun.

    So nobody gets an answer older than his question, and a longer queue costs no more queries.
    """

    def __init__(self) -> None:
        self._waiting: dict[Hashable, asyncio.Task[Any]] = {}
        self._turn = asyncio.Lock()

    async def look_up(self, url: Hashable, read: Callable[[], T]) -> T:
        if url not in self._waiting:
            self._waiting[url] = spawn(self._take_turn(url, read))
        answer: T = await asyncio.shield(self._waiting[url])
        return answer

    async def _take_turn(self, url: Hashable, read: Callable[[], T]) -> T:
        # Turns also keep a crowd from queueing ahead of the hub on the database's one thread.
        async with self._turn:
            del self._waiting[url]
            return await database_sync_to_async(read)()
