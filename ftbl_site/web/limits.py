"""The rates in `settings.FTBL_LIMITS`, counted in Redis where there is one."""

import logging
import math
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

from django.conf import settings
from limits import RateLimitItem, parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from ftbl_site.refusals import Refusal

logger = logging.getLogger(__name__)

View = TypeVar("View", bound=Callable[..., Any])

WORDS = {
    "api": "API calls",
    "calls": "calls",
    "cards": "score cards",
    "challenges": "new challenges",
    "chat": "chat lines",
    "codes": "room codes",
    "confirmations": "mails to confirm that address",
    "downloads": "downloads of your data",
    "guests": "new guests from your network",
    "mail": "e-mails asked for",
    "network_codes": "room codes from your network",
    "new_leagues": "new leagues",
    "quick_leagues": "requests to play",
    "reactions": "reactions",
    "reports": "reports",
    "room_reactions": "reactions in this league",
    "sign_ups": "new accounts from your network",
    "test_notices": "test notices",
    "writes": "changes",
}

SWEEP_SECONDS = 60


class Counts(MemoryStorage):
    """The library's own starts a thread to look through all its counts after every use."""

    STORAGE_SCHEME = []
    _next_sweep = 0.0

    def _MemoryStorage__schedule_expiry(self) -> None:
        if time.monotonic() >= self._next_sweep:
            self._next_sweep = time.monotonic() + SWEEP_SECONDS
            super()._MemoryStorage__schedule_expiry()  # type: ignore[misc]


in_this_process = FixedWindowRateLimiter(Counts())


class TooMany(Refusal):
    status = 429
    code = "too_many"

    def __init__(self, message: str, retry_after: int = 60) -> None:
        super().__init__(message)
        self.retry_after = retry_after


def spend(name: str, key: object) -> None:
    """Count one use of a limit by `key`, a user's id or an address, or refuse it."""
    rate = parse(settings.FTBL_LIMITS[name])
    if settings.REDIS_URL:
        try:
            return _spend(_across_processes(settings.REDIS_URL), rate, name, str(key))
        except RedisError:
            logger.warning("Redis is not answering, so each process counts its own limits.")
    return _spend(in_this_process, rate, name, str(key))


def has_room(name: str, key: object) -> bool:
    """Count one use in this process, for something that is dropped rather than refused."""
    return in_this_process.hit(parse(settings.FTBL_LIMITS[name]), name, str(key))


def counted_apart(name: str) -> Callable[[View], View]:
    """For a view whose POSTs cannot wait for Redis, nor be refused because of other writes.

    They count against this limit instead, and in each process alone.
    """

    def mark(view: View) -> View:
        view.own_limit = name  # type: ignore[attr-defined]
        return view

    return mark


def spend_on_write(view: Callable[..., Any], key: object) -> None:
    if name := getattr(view, "own_limit", None):
        return _spend(in_this_process, parse(settings.FTBL_LIMITS[name]), name, str(key))
    return spend("writes", key)


def _spend(limiter: FixedWindowRateLimiter, rate: RateLimitItem, name: str, key: str) -> None:
    if limiter.hit(rate, name, key):
        return
    wait = max(1, math.ceil(limiter.get_window_stats(rate, name, key).reset_time - time.time()))
    raise TooMany(
        f"Too many {WORDS[name]}: the limit is {rate.amount} in "
        f"{spoken(rate.get_expiry())}. Try again in {spoken(wait)}.",
        retry_after=wait,
    )


def spoken(seconds: int) -> str:
    if seconds > 90 * 60:
        return f"{math.ceil(seconds / 3600)} hours"
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return "a second" if seconds == 1 else f"{seconds} seconds"


@cache
def _across_processes(url: str) -> FixedWindowRateLimiter:
    impatient = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 1)}
    return FixedWindowRateLimiter(RedisStorage(url, **impatient))  # type: ignore[arg-type]
