"""What all of a league's viewers see is made once a version, for its pages and its sockets."""

from collections.abc import Callable
from threading import RLock
from typing import TypeVar

from django.core.cache.backends.locmem import LocMemCache

from leagues.models import League

T = TypeVar("T")

# In the process, not in Redis: pages must be served while Redis is down.
_kept = LocMemCache(__name__, {"TIMEOUT": 600, "OPTIONS": {"MAX_ENTRIES": 2000}})
_turns = [RLock() for _ in range(32)]


def once_a_version(league: League, part: str, version: int, make: Callable[[], T]) -> T:
    """`version` must have been read with `league`, or before it, so that nothing older is kept."""
    # The token tells apart leagues that have had one id, as after a restore from a backup.
    key = f"{league.pk}/{league.invite_token}/{part}"
    with _turns[league.pk % len(_turns)]:  # those who ask together wait for the first
        kept: tuple[int, T] | None = _kept.get(key)
        if kept is None or kept[0] < version:
            kept = version, make()
            _kept.set(key, kept)
    return kept[1]
