"""When each kick-off, event and result reached a screen, against when it was due."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime

from benchmarks.players.notes import Notes, Round
from benchmarks.players.scripts import Json, attribute


class Screen:
    """What one Game Field has shown, and how late."""

    def __init__(self, league: str, notes: Notes) -> None:
        self.stage, self.kick_offs = "", 0
        self._league, self._notes = league, notes
        self._round = Round()
        self._whistle = 0.0
        self._changed = asyncio.Event()

    async def until(self, condition: Callable[[], bool]) -> None:
        while not condition():
            await self._changed.wait()

    def note_ready(self) -> None:
        self._round.last_ready = time.time()

    def hear(self, message: Json) -> None:
        if message["type"] in ("snapshot", "matches") and (matches := message["matches"]):
            self._round = self._notes.rounds[self._league, matches[0]["id"]]
        if "seq" in message:
            self._whistle = _timestamp(message["at"])
            if message["type"] != "kick_off":
                kind = "calls" if message["type"] == "calls" else "event"
                self._notes.took(f"{kind} late", self._whistle)
        if message["type"] == "waiting" and message["matches"]:
            self._notes.failures["match kept waiting"] += 1
        if board := message.get("board"):
            self._enter(board["stage"])
        status = (message.get("marks") or (board or {}).get("panels", {})).get("status", "")
        if self.stage == "orders" and (countdown := attribute("datetime", status)):
            self._round.countdowns.append(_timestamp(countdown))

    def _enter(self, stage: str) -> None:
        if stage == "playing" and self.stage in ("orders", "kick_off") and self._round.countdowns:
            self._notes.seconds["kick-off late"].append(self._round.lateness(time.time()))
            self._notes.rounds_played += 1
            self.kick_offs += 1
        elif self.stage == "playing" != stage and self._whistle:
            self._notes.took("result late", self._whistle)
        self.stage = stage
        self._changed.set()
        self._changed.clear()


def _timestamp(text: str) -> float:
    return datetime.fromisoformat(text).timestamp()
