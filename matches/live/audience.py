"""Writing one message to many sockets, in order, whatever any one of them does."""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from operator import length_hint

from ftbl_site.accounts.sessions import Credential
from matches.live.background import spawn
from matches.live.frames import CloseCode, Frame, size

logger = logging.getLogger(__name__)

MAX_BACKLOG = 2_000_000  # bytes


class Viewer:
    """One socket. While a write to it is under way, later frames wait in its backlog."""

    __slots__ = ("backlog", "busy", "held", "own_key", "send", "session_key", "sign_in")

    def __init__(
        self,
        send: Callable[[Frame], Awaitable[None]],
        sign_in: Credential | None,
        session_key: str | None = None,
        own_key: str | None = None,
    ) -> None:
        self.send = send
        self.sign_in = sign_in  # a token anywhere, but a session only in a private room
        self.session_key = session_key  # unchecked; it is looked up only after a ban
        self.own_key = own_key  # see `rooms.own_key`
        self.busy = False
        self.backlog: list[Frame] = []
        self.held = 0  # the backlog's size, had none of it been thrown away

    def take_held(self) -> Frame:
        frame = self.backlog.pop(0)
        self.held -= size([frame])
        return frame


class Audience:
    """The viewers of one feed.

    A task or a queue for each socket would cost more than the write itself, so one task writes
    to them all. A write only waits when a socket's buffer is full. The task then stays behind
    with that socket, and a new one carries on down the list.
    """

    def __init__(self) -> None:
        self.viewers: set[Viewer] = set()
        self._posted: deque[tuple[Sequence[Viewer], Sequence[Frame]]] = deque()

    async def admit(self, viewer: Viewer, first: Frame) -> None:
        self.viewers.add(viewer)
        await self._write(iter([viewer]), [first])

    def tell(self, frames: Sequence[Frame]) -> None:
        self._post(list(self.viewers), frames)

    def tell_own(self, key: str, frame: Frame) -> None:
        self._post([viewer for viewer in self.viewers if viewer.own_key == key], [frame])

    def dismiss(self, viewers: Sequence[Viewer], why: CloseCode) -> None:
        self.viewers.difference_update(viewers)
        self._post(viewers, [why.frame])

    def _post(self, viewers: Sequence[Viewer], frames: Sequence[Frame]) -> None:
        if viewers and frames:
            self._posted.append((viewers, frames))
            if len(self._posted) == 1:
                spawn(self._deliver())

    async def _deliver(self) -> None:
        while self._posted:
            viewers, frames = self._posted[0]
            remaining = iter(viewers)
            while length_hint(remaining):
                spawn(self._write(remaining, frames))
                await asyncio.sleep(0)
            self._posted.popleft()

    async def _write(self, viewers: Iterator[Viewer], frames: Sequence[Frame]) -> None:
        for viewer in viewers:
            if viewer.busy:
                self._hold(viewer, frames)
                continue
            viewer.busy = True
            try:
                for frame in frames:
                    await viewer.send(frame)
                while viewer.backlog:
                    await viewer.send(viewer.take_held())
            except Exception as error:
                await self._give_up_on(viewer, error)
            else:
                viewer.busy = False

    async def _give_up_on(self, viewer: Viewer, error: Exception) -> None:
        # Mostly the socket is closing, for which each server has an error of its own. If it is
        # not, it must not stay open and hear nothing.
        logger.info("A socket could not be written to: %r", error)
        self.viewers.discard(viewer)
        with suppress(Exception):
            await viewer.send(CloseCode.FAILED.frame)

    def _hold(self, viewer: Viewer, frames: Sequence[Frame]) -> None:
        viewer.held += size(frames)
        if viewer.held <= MAX_BACKLOG:
            viewer.backlog.extend(frames)
        else:
            self.viewers.discard(viewer)
            viewer.backlog = [CloseCode.TOO_SLOW.frame]
