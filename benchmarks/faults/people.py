"""Scripted managers and viewers. They use the site as browsers do, and keep notes."""

import json
import re
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import cycle
from random import Random
from threading import Event, Thread

import httpx
from django.conf import settings
from django.urls import reverse
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from leagues.models import Club
from matches.reveal import Json
from tests.support.sessions import session_of

FIXTURE = re.compile(r'name="fixture" value="(\d+)"')
CSRF_TOKEN = "x" * 32


@dataclass
class SentOrder:
    word: str  # different each time, so a match's setup tells which order it used
    mini_times: int
    status: int | None = None  # None: no answer came


class Manager(Thread):
    """Orders again every few seconds, so that some orders meet a kick-off or a fault."""

    def __init__(self, club: Club, sites: Sequence[str], done: Event, random: Random) -> None:
        super().__init__(daemon=True)
        self.club = club
        self.orders: dict[int, list[SentOrder]] = defaultdict(list)  # by fixture
        self._slug, self._sites, self._done, self._random = club.league.slug, sites, done, random
        assert club.manager
        self.session = session_of(club.manager)
        self._browser = signed_in(self.session)

    def run(self) -> None:
        with self._browser:
            while not self._done.wait(self._random.uniform(1, 6)):
                with suppress(httpx.TransportError):
                    self._take_a_turn()

    def _take_a_turn(self) -> None:
        dugout = self._browser.get(self._url("league_dugout")).text
        if fixture := FIXTURE.search(dugout):
            self._order(int(fixture[1]))
        elif 'id="play-again"' in dugout:
            self._browser.post(self._url("league_play_again"))

    def _order(self, fixture: int) -> None:
        order = SentOrder(self._random.randbytes(8).hex(), self._random.randint(1, 2))
        self.orders[fixture].append(order)
        form = {"fixture": fixture, "mini_times": order.mini_times, "word": order.word, "ready": 1}
        order.status = self._browser.post(self._url("league_order"), data=form).status_code

    def _url(self, name: str) -> str:
        return self._random.choice(self._sites) + reverse(name, args=[self._slug])


def signed_in(session: str) -> httpx.Client:
    return httpx.Client(
        cookies={
            settings.SESSION_COOKIE_NAME: session,
            settings.CSRF_COOKIE_NAME: CSRF_TOKEN,
        },
        headers={"X-CSRFToken": CSRF_TOKEN, "HX-Request": "true"},
        timeout=15,
    )


@dataclass(frozen=True)
class Sighting:
    event: Json
    arrived: float

    @property
    def due(self) -> float:
        return datetime.fromisoformat(self.event["at"]).timestamp()


class Viewer(Thread):
    """Follows one match to its whistle. When his socket drops he tries the next web process."""

    def __init__(self, match_id: int, sites: Sequence[str]) -> None:
        super().__init__(daemon=True)
        self.match_id, self._sites = match_id, sites
        self.seen: list[Sighting] = []
        self.connections = 0
        self.contradicted = False
        self.leaving = Event()

    def run(self) -> None:
        for site in cycle(self._sites):
            with suppress(OSError, WebSocketException):
                self._watch(f"ws{site.removeprefix('http')}/ws/matches/{self.match_id}/")
            if self.saw_the_end or self.leaving.wait(0.5):
                return

    @property
    def saw_the_end(self) -> bool:
        return bool(self.seen) and self.seen[-1].event["type"] == "full_time"

    def _watch(self, url: str) -> None:
        with connect(url, proxy=None) as socket:
            self.connections += 1
            while not (self.saw_the_end or self.leaving.is_set()):
                with suppress(TimeoutError):
                    self._hear(json.loads(socket.recv(timeout=1)))

    def _hear(self, message: Json) -> None:
        if message["type"] == "snapshot":
            events, known = message["match"]["events"], [each.event for each in self.seen]
            self.contradicted |= events[: len(known)] != known
            self.seen += [Sighting(event, time.time()) for event in events[len(known) :]]
        elif "seq" in message:
            # Taken as it comes: unlike a browser, he must not mend a gap or a repeat.
            self.seen.append(Sighting(message, time.time()))
