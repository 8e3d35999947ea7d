"""The usual way with Channels: every socket has a channel, and joins a group."""

from typing import Any

import django
from django.conf import settings

django.setup()

from channels.auth import AuthMiddlewareStack  # noqa: E402
from channels.generic.websocket import AsyncJsonWebsocketConsumer  # noqa: E402

# With redis-py's defaults, this layer drops idle sockets and fails past 100 connections.
_host = {"address": settings.REDIS_URL, "socket_timeout": None, "max_connections": 10_000}
settings.CHANNEL_LAYERS = {
    "default": {"BACKEND": "channels_redis.core.RedisChannelLayer", "CONFIG": {"hosts": [_host]}}
}


class GroupConsumer(AsyncJsonWebsocketConsumer):
    groups = ["match"]

    async def connect(self) -> None:
        await self.accept()
        await self.send_json({"type": "snapshot"})

    async def receive_json(self, content: Any, **kwargs: Any) -> None:
        await self.channel_layer.group_send("match", {"type": "match.event", "event": content})

    async def match_event(self, message: dict[str, Any]) -> None:
        await self.send_json(message["event"])


application = AuthMiddlewareStack(GroupConsumer.as_asgi())
