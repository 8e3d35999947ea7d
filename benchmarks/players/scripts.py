"""What the pages' scripts send of their own accord: today's, and those of release 1."""

import asyncio
import html
import re
import secrets
import time
from collections.abc import Awaitable, Callable
from random import Random
from typing import Any

Json = dict[str, Any]
Ask = Callable[..., Awaitable[str | None]]  # a kind of request, a path, a form and headers

ORDER_FORM = re.compile(r'<form id="order"[^>]* data-match="(\d+)"')


def attribute(name: str, markup: str) -> str:
    found = re.findall(rf'{name}="([^"]*)"', markup)
    return html.unescape(found[-1]) if found else ""


class Script:
    """Keeps one part of a page fresh, with one fetch at a time. `markup` is what it shows."""

    def __init__(self, ask: Ask, path: str, page: str, random: Random) -> None:
        self.markup, self.path = page, path
        self.own_matches: set[int] = set()
        self._note_match()
        self.redrawn = asyncio.Event()
        self._ask, self._random = ask, random
        self._wanted = asyncio.Event()
        self._tab = secrets.token_hex(4)

    def hear(self, message: Json) -> None:
        raise NotImplementedError

    async def keep_fresh(self) -> None:
        while await self._wanted.wait():
            await self._hold()
            self._wanted.clear()
            if self._is_stale() and (markup := await self._fetch()):
                self.markup = markup
                self._note_match()
                self.redrawn.set()

    async def get(self, kind: str, path: str) -> str | None:
        return await self._ask(kind, path, None, self._headers())

    async def choose(self, kind: str, path: str, form: Json) -> None:
        headers = self._headers() | {"FTBL-Chosen-At": str(int(time.time() * 1000))}
        await self._ask(kind, path, form, headers)

    def _note_match(self) -> None:
        self.own_matches.update(map(int, ORDER_FORM.findall(self.markup)))

    async def _hold(self) -> None:
        pass

    def _is_stale(self) -> bool:
        return True

    async def _fetch(self) -> str | None:
        raise NotImplementedError

    def _headers(self) -> dict[str, str]:
        return {"HX-Request": "true", "FTBL-Tab": self._tab}


class OldLobby(Script):
    """static/js/field/lobby.js of release 1."""

    def hear(self, message: Json) -> None:
        if "board" in message:
            self._wanted.set()

    @property
    def has_given_way(self) -> bool:
        return 'id="game"' in self.markup

    async def _fetch(self) -> str | None:
        return await self.get("lobby", self.path)


class Lobby(OldLobby):
    """static/js/field/lobby.js."""

    _latest, _checked_at, _started = "", 0.0, False

    def hear(self, message: Json) -> None:
        if marks := message.get("marks"):
            own = attribute("data-own", self.markup)
            self._latest = marks.get("stamps", {}).get(own, marks["stamp"])
            self._started = marks["started"]
            (self.redrawn if self._started else self._wanted).set()

    @property
    def has_given_way(self) -> bool:
        return self._started or super().has_given_way

    async def _hold(self) -> None:
        await asyncio.sleep(self._checked_at + 1 - time.time())
        self._checked_at = time.time()

    def _is_stale(self) -> bool:
        return not self._started and self._latest != attribute("data-stamp", self.markup)


class OldField(Script):
    """static/js/field/dugout.js of release 1: a fetch for each board, and after each order."""

    def hear(self, message: Json) -> None:
        if "board" in message:
            self._wanted.set()

    async def order(self, form: Json) -> None:
        await self._ask("order", f"{self.path}order/", form, self._headers())
        self._wanted.set()

    async def _fetch(self) -> str | None:
        return await self.get("panel", f"{self.path}dugout/")


class Field(OldField):
    """static/js/field/dugout.js: a fetch only for a new stamp, and none while he is calling."""

    _board: Json = {}
    _held_until = 0.0
    _called_match: int | None = None

    def hear(self, message: Json) -> None:
        if message["type"] in ("snapshot", "matches"):
            self._called_match = self._called_among(message["matches"])
        elif message["type"] == "full_time" and message["match"] == self._called_match:
            self._called_match = None
            asyncio.get_running_loop().call_later(1.5, self._wanted.set)
        if board := message.get("board"):
            if board["stage"] != "playing":
                self._held_until = 0
            elif self._board.get("stage") != "playing":
                self._held_until = time.time() + self._random.uniform(2, 3.5)
            self._board = board
            self._wanted.set()

    def _called_among(self, matches: list[Json]) -> int | None:
        own = (each for each in matches if each["id"] in self.own_matches)
        live = (each for each in own if each["status"] == "live")
        return next((each["id"] for each in live if each["rules"] == "touchline"), None)

    async def order(self, form: Json) -> None:
        await self.choose("order", f"{self.path}order/", form)

    async def _hold(self) -> None:
        await asyncio.sleep(self._held_until - time.time())

    def _is_stale(self) -> bool:
        if self._called_match and self._board["stage"] == "playing":
            return False
        stamps = self._board["stamps"]
        latest: str = stamps.get(attribute("data-own", self.markup), stamps["watcher"])
        return latest != attribute("data-stamp", self.markup)

    async def _fetch(self) -> str | None:
        return await self.get("panel", f"{self.path}dugout/?bar=1")
