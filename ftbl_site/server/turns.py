"""The threads of one process take turns, the most urgent first.

Python runs one thread at a time and SQLite has one writer. So work done side by side finishes no
sooner, and a kick-off that shared the processor with fifty requests would take fifty times as long.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from time import monotonic, thread_time
from typing import NamedTuple

from django.conf import settings


class Rank(IntEnum):
    ROUND = 0  # a kick-off, or other work that has a deadline
    SCREENS = 1  # reading what has changed, for those who are watching
    PLAYER = 2  # a request from somebody who is playing
    VISITOR = 3  # any other request
    SLOW = 4  # skipped seasons, tidying and mail


# Seconds after which work goes ahead out of turn, so that no rank is starved for good.
PATIENCE = 1.0


class Ticket(NamedTuple):
    rank: Rank
    since: float
    thread: int


class Turns:
    """A turn that overruns its `length` is left to finish, and the next begins beside it."""

    def __init__(self, length: float) -> None:
        self.spare_cpu = 0.0  # seconds used in all by work that gives way to play
        self._length = length
        self._changed = threading.Condition()
        self._waiting: set[Ticket] = set()
        self._holder: Ticket | None = None
        self._ends_at = 0.0
        self._mine = threading.local()

    @contextmanager
    def take(self, rank: Rank) -> Iterator[None]:
        self._begin(rank)
        try:
            yield
        finally:
            self._end()

    def give_way(self) -> None:
        """Within a turn, let all that is more urgent go first."""
        self._end()
        self._begin(self._mine.ticket.rank)

    def _begin(self, rank: Rank) -> None:
        ticket = Ticket(rank, monotonic(), threading.get_ident())
        with self._changed:
            self._waiting.add(ticket)
            while (now := monotonic()) < (start := self._latest_start(ticket)):
                self._changed.wait(start - now)
            self._waiting.remove(ticket)
            self._holder, self._ends_at = ticket, now + self._length
            self._changed.notify_all()
        self._mine.ticket, self._mine.cpu = ticket, thread_time()

    def _latest_start(self, ticket: Ticket) -> float:
        out_of_turn = ticket.since + PATIENCE
        return min(self._ends_at, out_of_turn) if ticket == min(self._waiting) else out_of_turn

    def _end(self) -> None:
        with self._changed:
            if self._mine.ticket.rank > Rank.PLAYER:
                self.spare_cpu += thread_time() - self._mine.cpu
            if self._holder == self._mine.ticket:
                self._holder, self._ends_at = None, 0.0
                self._changed.notify_all()


# Much of a turn on PostgreSQL is spent waiting for its answers, which another thread can use.
turns = Turns(length=0.1 if settings.DATABASES["default"]["ENGINE"].endswith("sqlite3") else 0.01)
