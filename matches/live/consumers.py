"""Sockets only push. A consumer says what its socket shows, and the hub does the rest."""

from contextlib import ExitStack
from typing import Any, NoReturn
from urllib.parse import parse_qsl

from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import Http404

from ftbl_site.accounts import sessions
from ftbl_site.accounts.sessions import Bearer, Credential
from ftbl_site.server.presence import presence
from ftbl_site.web.addresses import scope_address
from ftbl_site.web.bearer import scope_token
from matches.live.audience import Viewer
from matches.live.feeds import Feed, MatchFeed
from matches.live.frames import CloseCode
from matches.live.hub import current_hub
from matches.live.programmes import OneMatch, Programme
from matches.live.watched_rooms import Versions
from matches.models import Match, Room
from matches.rooms import own_key

MAX_MESSAGE_BYTES = 1024


class RoomConsumer(AsyncWebsocketConsumer):
    """Subclasses write `programme`. Who may watch is the room's business, and is checked here."""

    feed_class: type[Feed] = Feed
    # No such layer exists, so Channels gives the socket no channel: the hub listens for all.
    channel_layer_alias = "none"
    scope: Any
    base_send: Any
    query: dict[str, str]

    def programme(self, **route: Any) -> Programme:
        """What this socket shows, from its URL alone. Runs in a thread.

        Raise `Http404` or `ObjectDoesNotExist` to refuse the socket.
        """
        raise NotImplementedError

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # However the socket ends, even by being cancelled, it gives back what it holds.
        with ExitStack() as self._held:
            await super().__call__(scope, receive, send)

    async def connect(self) -> None:
        await self._count_in(scope_address(self.scope), settings.FTBL_SOCKETS_PER_ADDRESS)
        bearer = await self._bearer()
        query = self.scope["query_string"].decode("latin-1")
        self.query = dict(parse_qsl(query, keep_blank_values=True))
        self._own_key = self.query.pop("own", None)  # taken out, so that the look-up is shared
        self._session_key = self.scope["cookies"].get(settings.SESSION_COOKIE_NAME)
        url = self.scope["path"], frozenset(self.query.items())
        found = await current_hub().lookups.look_up(url, self._look_up)
        if found is None:
            await self._close_with(CloseCode.GONE)
        programme, room = found
        # It matters who is asking only in a private room, so a public crowd reads no sessions.
        sign_in = (
            bearer if room.public else await database_sync_to_async(self._member)(room, bearer)
        )
        if not room.public and sign_in is None:
            await self._close_with(CloseCode.GONE)
        await self._watch(programme, Versions(room.version, room.chat_version), sign_in)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if len(bytes_data or (text_data or "").encode()) > MAX_MESSAGE_BYTES:
            await self._close_with(CloseCode.TOO_LARGE)

    async def dispatch(self, message: Any) -> None:
        # Channels would first hop to a thread to close old connections. Our own hops do that.
        await getattr(self, message["type"].replace(".", "_"))(message)

    async def websocket_disconnect(self, message: Any) -> None:
        raise StopConsumer  # without that same hop

    async def _count_in(self, source: str, limit: int) -> None:
        census = current_hub().census
        if census.sockets_from(source) >= limit:
            await self.accept()
            await self._close_with(CloseCode.TOO_MANY)
        census.add(source)
        self._held.callback(census.remove, source)

    async def _bearer(self) -> Bearer | None:
        """A bad token is refused even in a public room, so that its program hears of it."""
        if (secret := scope_token(self.scope)) is None:
            return None
        bearer = await database_sync_to_async(sessions.look_up_token)(secret)
        if bearer is None:
            await self._close_with(CloseCode.SIGNED_OUT)
        await self._count_in(f"account {bearer.user_id}", settings.FTBL_SOCKETS_PER_ACCOUNT)
        return bearer

    def _look_up(self) -> tuple[Programme, Room] | None:
        try:
            programme = self.programme(**self.scope["url_route"]["kwargs"])
            return programme, Room.objects.get(pk=programme.room_id)
        except (Http404, ObjectDoesNotExist):
            return None

    def _member(self, room: Room, bearer: Bearer | None) -> Credential | None:
        sign_in = bearer or sessions.look_up(self._session_key)
        return sign_in if sign_in and room.members.filter(pk=sign_in.user_id).exists() else None

    async def _watch(
        self, programme: Programme, seen: Versions, sign_in: Credential | None
    ) -> None:
        room, feed = self._held.enter_context(current_hub().tune_in(programme, self.feed_class))
        await room.catch_up(feed, seen)
        await self.accept()
        viewer = Viewer(self.base_send, sign_in, self._session_key, self._own_key)
        if isinstance(sign_in, Bearer):
            viewer.own_key = own_key(room.room_id, sign_in.user_id)
            self._held.enter_context(room.checking(sign_in))
        if room.refuses(viewer, feed, seen):
            await self._close_with(CloseCode.GONE)
        self._held.enter_context(presence.socket())  # for the operator's figures
        self._held.callback(feed.audience.viewers.discard, viewer)
        await feed.admit(viewer)
        if sign_in and room.versions != seen:
            room.mark_stale()  # the change may be the end of his session, while he was connecting

    async def _close_with(self, why: CloseCode) -> NoReturn:
        await self.base_send(why.frame)
        raise StopConsumer


class MatchConsumer(RoomConsumer):
    feed_class = MatchFeed

    def programme(self, **route: Any) -> Programme:
        room_id = Match.objects.values_list("room_id", flat=True).get(pk=route["match_id"])
        return OneMatch(room_id, route["match_id"])
