import asyncio
from typing import Any

from channels.layers import InMemoryChannelLayer


class OneProcessChannelLayer(InMemoryChannelLayer):
    """The in-memory layer, made safe for the worker thread that `serve` runs beside the server."""

    def __init__(self) -> None:
        super().__init__(capacity=5000)  # all the rooms' messages share the hub's one channel
        self._listening: asyncio.AbstractEventLoop | None = None

    def _clean_expired(self) -> None:
        """Nothing expires here, and Channels would look through every group for each message."""

    async def group_add(self, group: str, channel: str) -> None:
        self._listening = asyncio.get_running_loop()
        await super().group_add(group, channel)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        loop = self._listening
        if loop is asyncio.get_running_loop():
            await super().group_send(group, message)
        elif loop and loop.is_running():
            asyncio.run_coroutine_threadsafe(super().group_send(group, message), loop)
