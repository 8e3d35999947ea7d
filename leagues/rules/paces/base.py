"""What a pace must answer, and what it may know of a league."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any, Protocol

from leagues.rules.kinds import Allowances

ORDERS_TIME = timedelta(seconds=30)
BREATHER = timedelta(seconds=3)  # to take in one result before the next round starts


class PacedLeague(Protocol):
    """The fields of a `League` that paces use. The caller stores any that a pace changes."""

    created_at: datetime
    stage_since: datetime
    round_number: int
    timetable: Any
    sitting_at: datetime | None
    sitting_rounds_left: int
    skip: str
    skipped_from: int | None
    watch_next_round: bool

    @property
    def allows(self) -> Allowances: ...

    @property
    def round_seconds(self) -> int: ...


class Managers(Protocol):
    """A league's people. Each answer costs a query, so a pace asks only for what it needs."""

    @property
    def awaited_since(self) -> list[datetime]:
        """When each of those who play in the round, and are not ready, took his club."""

    @property
    def any_ready(self) -> bool: ...

    @property
    def last_seen(self) -> datetime: ...


class Pace(ABC):
    label: str
    offer = ""  # what a host is told of it; blank if hosts cannot choose it
    can_skip = False  # its one manager says when to play, and how much of it to watch
    frees_silent_seats = False  # in a public league
    kept_when_deserted: timedelta | None = None  # None is for good

    @abstractmethod
    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime | None:
        """For the round that is taking orders. None waits for somebody to act."""

    def new_season_time(self, league: PacedLeague, managers: Managers) -> datetime | None:
        """None waits for a manager to ask for it."""
        return None

    def has_set_time(self, league: PacedLeague) -> bool:
        """Whether the next round keeps its time even when everybody is ready."""
        return False

    def ends_sitting(self, league: PacedLeague) -> bool:
        """Whether the round in play is the last before its people go home."""
        return False

    def planned_kick_offs(self, league: PacedLeague, in_play: bool) -> Iterator[datetime]:
        """When each round still to kick off should do so, as far as that is known."""
        return iter(())

    def note_kick_off(self, league: PacedLeague) -> None:
        """A round has kicked off, and `stage_since` is the moment."""
        return

    def resume(self, league: PacedLeague, now: datetime) -> None:
        """The league stood still and moves again. Its managers get their time afresh."""
        league.stage_since = now

    def reset(self, league: PacedLeague) -> None:
        """Forget what was under way: the season has ended, or the pace is being changed."""
        return
