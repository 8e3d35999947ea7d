"""Keeping a watched room's feeds in step with the database."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import monotonic
from typing import NamedTuple

from channels.db import database_sync_to_async
from django.core.exceptions import ObjectDoesNotExist
from django.db.models import QuerySet

from ftbl_site.accounts import sessions
from ftbl_site.accounts.sessions import Bearer, Credential
from ftbl_site.moderation import site_notices
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.server.turns import Rank, turns
from matches import chat
from matches.live.audience import Viewer
from matches.live.background import spawn
from matches.live.feeds import Feed, Prepared
from matches.live.frames import CloseCode
from matches.live.programmes import Programme
from matches.models import Room
from matches.reveal import Json

logger = logging.getLogger(__name__)

LEAST_REST = 0.05  # seconds between readings of one room


class Versions(NamedTuple):
    room: int
    chat: int


@dataclass(frozen=True)
class Reading:
    versions: Versions
    members: frozenset[int] | None  # None in a public room
    chat: list[Json]
    loaded: dict[Feed, Prepared | None]  # None: its programme no longer exists
    signed_out: frozenset[Credential]

    def admits(self, viewer: Viewer) -> bool:
        if self.members is None:
            return True
        return viewer.sign_in is not None and viewer.sign_in.user_id in self.members


@turns.take(Rank.SCREENS)
def read(room_id: int, feeds: dict[Programme, Feed], sign_ins: set[Credential]) -> Reading | None:
    # The versions are read first: a change made after that is then read again, never missed.
    room = _room.first(room_id)
    if room is None:
        return None
    behind = [(each, feed) for each, feed in feeds.items() if feed.version != room.version]
    return Reading(
        Versions(room.version, room.chat_version),
        None if room.public else frozenset(room.members.values_list("pk", flat=True)),
        chat.latest(room_id),
        {feed: _load(each, feed, room) for each, feed in behind},
        # Sessions are read last, so nobody is sent a line that was said after his had ended.
        sessions.ended(sign_ins),
    )


def _load(programme: Programme, feed: Feed, room: Room) -> Prepared | None:
    try:
        return feed.prepare(programme, room.board_version)
    except ObjectDoesNotExist:
        return None


class WatchedRoom:
    """One room that has viewers in this process."""

    def __init__(self, room_id: int, count_elsewhere: Callable[[int], int]) -> None:
        self.room_id = room_id
        self.feeds: dict[Programme, Feed] = {}
        self.versions: Versions | None = None
        self.bearers: Counter[Bearer] = Counter()
        self._holders: Counter[Programme] = Counter()
        self._count_elsewhere = count_elsewhere
        self._reading: Reading | None = None
        self._site_notice: site_notices.Shown | None = None
        self._turn = asyncio.Lock()
        self._stale = asyncio.Event()
        self._follower = spawn(self._follow())

    @property
    def sockets(self) -> int:
        return self._holders.total()

    @contextmanager
    def holding(self, programme: Programme, feed_class: type[Feed]) -> Iterator[Feed]:
        if programme not in self.feeds:
            self.feeds[programme] = feed_class(self.count_viewers)
            self.feeds[programme].show_site_notice(self._site_notice)
        self._holders[programme] += 1
        try:
            yield self.feeds[programme]
        finally:
            self._holders[programme] -= 1
            if not self._holders[programme]:
                del self._holders[programme]
                self.feeds.pop(programme).stop()

    @contextmanager
    def checking(self, bearer: Bearer) -> Iterator[None]:
        """Have a socket's token checked for as long as it is open."""
        self.bearers[bearer] += 1
        try:
            yield
        finally:
            self.bearers -= Counter([bearer])

    def count_viewers(self) -> int:
        return self.sockets + self._count_elsewhere(self.room_id)

    def mark_stale(self) -> None:
        self._stale.set()

    def show_site_notice(self, notice: site_notices.Shown | None) -> None:
        self._site_notice = notice
        for feed in self.feeds.values():
            feed.show_site_notice(notice)

    async def catch_up(self, feed: Feed, seen: Versions) -> None:
        """Make sure that a newcomer's snapshot is no older than what he has seen of the room."""
        if self._is_behind(feed, seen):
            # Shielded, so that one closed socket does not cancel the others' read.
            await asyncio.shield(spawn(self._refresh_if_behind(feed, seen)))

    def refuses(self, viewer: Viewer, feed: Feed, seen: Versions) -> bool:
        """Whether what he was let in to has gone, or he was removed, while he was connecting."""
        if self._reading is None or feed.version < seen.room:
            return True
        return self._reading.versions.room > seen.room and not self._reading.admits(viewer)

    def stop(self) -> None:
        self._follower.cancel()

    def _is_behind(self, feed: Feed, seen: Versions) -> bool:
        return self.versions is None or feed.version < seen.room or self.versions.chat < seen.chat

    async def _refresh_if_behind(self, feed: Feed, seen: Versions) -> None:
        async with self._turn:
            if feed in self.feeds.values() and self._is_behind(feed, seen):
                await self._refresh()

    async def _follow(self) -> None:
        while await self._stale.wait():
            self._stale.clear()
            started = monotonic()
            try:
                async with self._turn:
                    await self._refresh()
            except Exception:
                # Known events play on, and the hub's next poll asks for another try.
                logger.exception("Room %s could not be read", self.room_id)
            # A room that never stops changing gets half of the time at most.
            await asyncio.sleep(max(LEAST_REST, monotonic() - started))

    async def _refresh(self) -> None:
        if self._reading is None:  # for the first snapshot; after it the hub's poll brings changes
            self.show_site_notice(await database_sync_to_async(site_notices.shown)())
        reading = self._reading = await database_sync_to_async(read)(
            self.room_id, self.feeds.copy(), self._sign_ins()
        )
        for feed in self.feeds.values():
            _update(feed, reading)
        self.versions = reading.versions if reading else None

    def _sign_ins(self) -> set[Credential]:
        if self._reading and self._reading.members is None:
            return set(self.bearers)  # so a public room's crowd is never walked
        viewers = (viewer for feed in self.feeds.values() for viewer in feed.audience.viewers)
        return {viewer.sign_in for viewer in viewers if viewer.sign_in}


def _update(feed: Feed, reading: Reading | None) -> None:
    audience = feed.audience
    if reading is None or (feed in reading.loaded and reading.loaded[feed] is None):
        audience.dismiss(list(audience.viewers), CloseCode.GONE)
        return
    if reading.signed_out:
        ended = [viewer for viewer in audience.viewers if viewer.sign_in in reading.signed_out]
        audience.dismiss(ended, CloseCode.SIGNED_OUT)
    if prepared := reading.loaded.get(feed):
        outsiders = [viewer for viewer in audience.viewers if not reading.admits(viewer)]
        audience.dismiss(outsiders, CloseCode.NOT_ALLOWED)
        feed.show(prepared, reading.versions.room)
    feed.show_chat(reading.chat)


@prepared
def _room(room_id: Parameter) -> QuerySet[Room]:
    return Room.objects.filter(pk=room_id)
