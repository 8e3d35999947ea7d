"""A scripted manager on the touchline. He calls up to the deadline, and pries into his rival."""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from random import Random
from threading import Thread

import httpx

from benchmarks.faults.people import Viewer
from matches.engine.touchline import CALLS
from matches.reveal import Json

RACE_SECONDS = 0.04  # his last call is sent this near to the deadline, on either side of it


@dataclass
class SentCall:
    call: str
    sent: float
    spare: float  # seconds that were left to call
    status: int | None = None  # None: no answer came
    words: str = ""


@dataclass(frozen=True)
class Look:
    """What the API gave him of the match, and what he was told that he had decided."""

    document: Json
    own: Json
    arrived: float


def closing_time(calls_open: Json) -> float:
    return datetime.fromisoformat(calls_open["closes_at"]).timestamp()


class Caller(Viewer):
    """Each request goes to any web process, so most miss the one that he is watching on."""

    def __init__(
        self, match_id: int, sites: Sequence[str], side: str, browser: httpx.Client, random: Random
    ) -> None:
        super().__init__(match_id, sites)
        self.side, self.browser, self._random = side, browser, random
        self.calls: dict[int, list[SentCall]] = defaultdict(list)  # by spell
        self.looks: list[Look] = []
        self.told_to_wait: list[tuple[float, int]] = []  # when, and at which spell
        self._spells: dict[int, Thread] = {}

    def run(self) -> None:
        super().run()
        for thread in self._spells.values():
            thread.join()

    def _hear(self, message: Json) -> None:
        super()._hear(message)
        latest = self.seen[-1].event if self.seen else {}
        if message["type"] == "waiting" and message["matches"]:
            self.told_to_wait.append((time.time(), latest["spell"]))
        if latest.get("type") == "calls_open" and latest["spell"] not in self._spells:
            self._spells[latest["spell"]] = Thread(target=self._call, args=[latest], daemon=True)
            self._spells[latest["spell"]].start()

    def _call(self, opening: Json) -> None:
        """He makes a call, looks about him, and changes his mind at the very last moment."""
        closes = closing_time(opening)
        allowed = [call.value for call in CALLS if call != opening["barred"][self.side]]
        first, second = self._random.sample(allowed, 2)
        time.sleep(max(0, closes - time.time()) * self._random.uniform(0, 0.4))
        self._send(opening, first)
        self._look()
        time.sleep(max(0, closes - time.time() + self._random.uniform(-1, 1) * RACE_SECONDS))
        self._send(opening, second)
        self._look()

    def _send(self, opening: Json, call: str) -> None:
        now, spell = time.time(), opening["spell"]
        self.calls[spell].append(sent := SentCall(call, now, closing_time(opening) - now))
        with suppress(httpx.TransportError):
            answer = self.browser.post(
                self._url(f"/matches/{self.match_id}/calls/{spell}/"),
                data={"call": call},
                headers={"FTBL-Chosen-At": str(int(now * 1000))},
            )
            sent.status, sent.words = answer.status_code, answer.text

    def _look(self) -> None:
        with suppress(httpx.HTTPError):
            own, document = (
                self.browser.get(self._url(path)).raise_for_status().json()
                for path in (f"/matches/{self.match_id}/calls/", f"/api/v1/matches/{self.match_id}")
            )
            self.looks.append(Look(document, own, time.time()))

    def _url(self, path: str) -> str:
        return self._random.choice(self._sites) + path
