"""Sockets only push. A consumer says what its socket shows, and the hub does the rest."""

from contextlib import ExitStack
from typing import Any

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404

from ftbl_site.addresses import scope_address
from matches.live.audience import Goodbye, Viewer
from matches.live.feeds import Feed, MatchFeed
from matches.live.hub import current_hub
from matches.live.programmes import OneMatch, Programme
from matches.live.watches import Versions
from matches.models import Match
from matches.rooms import visible_room

MAX_MESSAGE_BYTES = 1024


class RoomConsumer(AsyncWebsocketConsumer):
    """Subclasses write `programme`. Who may watch is the room's business, and is checked here."""

    feed_class: type[Feed] = Feed
    # No such layer exists, so Channels gives the socket no channel: the hub listens for all.
    channel_layer_alias = "none"

    def programme(self, **route: Any) -> Programme:
        """What this socket shows, given its URL's arguments. Runs in a thread.

        Raise `Http404` or `ObjectDoesNotExist` to refuse the socket.
        """
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # However the socket ends, even by being cancelled, it gives back what it holds.
        with ExitStack() as self._held:
            await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        if not self._count_in():
            await self.accept()
            await self._say_goodbye(Goodbye.TOO_MANY)
        try:
            programme, seen = await database_sync_to_async(self._look_up)()
        except (Http404, ObjectDoesNotExist):
            await self._say_goodbye(Goodbye.GONE)
        else:
            await self._watch(programme, seen)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self._say_goodbye(Goodbye.TOO_LARGE)

    async def dispatch(self, message: Any) -> None:
        # Channels would first hop to a thread to close old connections. `_look_up` does its own.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer

    def _count_in(self) -> bool:
        census, address = current_hub().census, scope_address(self.scope)
        if census.sockets_from(address) >= settings.FTBL_SOCKETS_PER_ADDRESS:
            return False
        census.add(address)
        self._held.callback(census.remove, address)
        return True

    def _look_up(self) -> tuple[Programme, Versions]:
        programme = self.programme(**self.scope["url_route"]["kwargs"])
        room = visible_room(programme.room_id, self.scope["user"])
        return programme, Versions(room.version, room.chat_version)

    async def _watch(self, programme: Programme, seen: Versions) -> None:
        watch, feed = self._held.enter_context(current_hub().tune_in(programme, self.feed_class))
        await watch.catch_up(feed, seen)
        await self.accept()
        viewer = Viewer(self.base_send, self.scope["user"].pk)
        if watch.refuses(viewer, feed, seen):
            await self._say_goodbye(Goodbye.GONE)
        self._held.callback(feed.audience.viewers.discard, viewer)
        await feed.admit(viewer)

    async def _say_goodbye(self, why: Goodbye) -> None:
        await self.base_send(why.frame)
        raise StopConsumer


class MatchConsumer(RoomConsumer):
    feed_class = MatchFeed

    def programme(self, **route: Any) -> Programme:
        room_id = Match.objects.values_list("room_id", flat=True).get(pk=route["match_id"])
        return OneMatch(room_id, route["match_id"])
