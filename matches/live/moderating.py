"""What the operator does to sockets in every room: his notice, and closing a banned person's."""

from collections.abc import Collection

from channels.db import database_sync_to_async

from ftbl_site.accounts import sessions
from ftbl_site.moderation import acting, site_notices
from matches.live.frames import CloseCode
from matches.live.watched_rooms import WatchedRoom


def _read() -> tuple[site_notices.Shown | None, int | None]:
    return site_notices.shown(), acting.latest_ban()


class Moderating:
    def __init__(self) -> None:
        self._latest_ban: int | None = None

    async def catch_up(self, rooms: Collection[WatchedRoom]) -> None:
        notice, ban = await database_sync_to_async(_read)()
        for room in rooms:
            room.show_site_notice(notice)
        if ban != self._latest_ban:
            await _dismiss_the_banned(rooms)
            self._latest_ban = ban


async def _dismiss_the_banned(rooms: Collection[WatchedRoom]) -> None:
    """A public room does not know who is watching, so its sessions are read now, once a ban."""
    audiences = [feed.audience for room in rooms for feed in room.feeds.values()]
    keys = {viewer.session_key for each in audiences for viewer in each.viewers}
    banned = await database_sync_to_async(sessions.of_the_banned)([key for key in keys if key])
    for audience in audiences:
        theirs = [viewer for viewer in audience.viewers if viewer.session_key in banned]
        audience.dismiss(theirs, CloseCode.SIGNED_OUT)
