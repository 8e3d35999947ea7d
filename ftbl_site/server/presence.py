"""Who is online, and how many sockets are open, over all web processes.

A request only notes its person in memory. With Redis, a thread reports that to the other
processes every few seconds, for as long as there is anybody to report.
"""

import json
import logging
import secrets
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from ftbl_site import clock

logger = logging.getLogger(__name__)

ONLINE_FOR = timedelta(minutes=5)
KEY = "ftbl.presence"
REPORT_SECONDS = 2.0
FORGET_AFTER = 10  # seconds without a report, after which a process is taken to be dead


class Crowd(NamedTuple):
    people: frozenset[int]
    sockets: int


class Presence:
    def __init__(self) -> None:
        self._name = secrets.token_hex(8)
        self._lock = threading.Lock()
        self._seen: OrderedDict[int, datetime] = OrderedDict()  # the longest ago first
        self._sockets = 0
        self._is_reporting = False

    def note(self, user_id: int) -> None:
        with self._lock:
            self._seen[user_id] = clock.now()
            self._seen.move_to_end(user_id)
            self._forget_the_absent()
            self._keep_reporting()

    @contextmanager
    def socket(self) -> Iterator[None]:
        with self._lock:
            self._sockets += 1
            self._keep_reporting()
        try:
            yield
        finally:
            with self._lock:
                self._sockets -= 1

    def everywhere(self) -> Crowd | None:
        """None while Redis is away, since this process's share would pass for the whole."""
        try:
            crowds = [self._here(), *(self._elsewhere() if settings.REDIS_URL else ())]
        except RedisError:
            return None
        people = frozenset(person for crowd in crowds for person in crowd.people)
        return Crowd(people, sum(crowd.sockets for crowd in crowds))

    def _here(self) -> Crowd:
        with self._lock:
            self._forget_the_absent()
            return Crowd(frozenset(self._seen), self._sockets)

    def _elsewhere(self) -> Iterator[Crowd]:
        redis = _redis(settings.REDIS_URL)
        now, _ = redis.time()  # Redis's own, since two machines' clocks may differ
        for name, report in redis.hgetall(KEY).items():
            at, people, sockets = json.loads(report)
            if now - at > FORGET_AFTER:
                redis.hdel(KEY, name)
            elif name != self._name:
                yield Crowd(frozenset(people), sockets)

    def _forget_the_absent(self) -> None:
        since = clock.now() - ONLINE_FOR
        while self._seen and next(iter(self._seen.values())) < since:
            self._seen.popitem(last=False)

    def _keep_reporting(self) -> None:
        if settings.REDIS_URL and not self._is_reporting:
            self._is_reporting = True
            arguments = (_redis(settings.REDIS_URL),)
            threading.Thread(None, self._report, "presence", arguments, daemon=True).start()

    def _report(self, redis: Redis) -> None:
        while True:
            people, sockets = self._here()
            try:
                redis.hset(KEY, self._name, json.dumps([redis.time()[0], list(people), sockets]))
            except RedisError as error:
                logger.info("Who is online could not be reported: %r", error)
            with self._lock:
                if not (people or sockets or self._seen or self._sockets):
                    self._is_reporting = False
                    return
            time.sleep(REPORT_SECONDS)


@cache
def _redis(url: str) -> Redis:
    impatient = {"socket_timeout": 1, "socket_connect_timeout": 1, "retry": Retry(NoBackoff(), 1)}
    return Redis.from_url(url, decode_responses=True, **impatient)


presence = Presence()
