"""Scripted people, from the first page that they open to the last whistle."""

import asyncio
import re
import time
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from ipaddress import IPv4Address
from random import Random
from typing import Any

from websockets.exceptions import WebSocketException

from benchmarks.players import scripts
from benchmarks.players.browser import Browser, Response
from benchmarks.players.calling import Caller
from benchmarks.players.notes import Notes
from benchmarks.players.screen import Screen
from benchmarks.players.scripts import Json, attribute
from benchmarks.players.sites import Site

FIRST_ADDRESS = IPv4Address("198.18.0.1")  # a range kept for benchmarks; it is only ever a header
FIXTURE = re.compile(r'name="fixture" value="(\d+)"')
MINI_TIMES = re.compile(r'name="mini_times" value="(\d)"')
INVITE = re.compile(r"/invites/[\w-]+/")
TAPS = (1, 1, 1, 2, 2, 3)  # half of all orders are changed before Ready
LONGEST_LOBBY = 60  # seconds that a host waits for his party
NEW_LEAGUE = {
    "name": "Works League",
    "format": "wheel",
    "source": "invented",
    "legs": 2,
    "strength": "varied",
    "access": "public",
    "level": 1,
    "pace": "live",
}


@dataclass
class Party:
    """Those who will play one hosted league. Its host pauses it after `rounds`, if that is set."""

    size: int
    rounds: int | None = None
    may_order: asyncio.Event = field(default_factory=asyncio.Event)
    invite: asyncio.Future[str] = field(default_factory=asyncio.Future)
    host: int | None = None
    seated: int = 0
    on_the_field: int = 0


class Person:
    def __init__(self, number: int, site: Site, notes: Notes) -> None:
        self._number, self._site, self._notes = number, site, notes
        self._random = Random(number)
        port = site.ports[number % len(site.ports)]
        self._browser = Browser(port, str(FIRST_ADDRESS + number))
        self._party: Party | None = None

    async def play_now(self) -> None:
        """Season after season."""
        while True:
            home = await self._open("home", "/")
            with self._meanwhile(self._follow(attribute("data-socket", home.text), lambda _: None)):
                await asyncio.sleep(self._random.uniform(2, 5))
                page = await self._open("join", "/play/", {"rules": self._site.rules})
            await self._play(page)
            await asyncio.sleep(self._random.uniform(3, 10))

    async def host(self, party: Party) -> None:
        self._party, party.host = party, self._number
        await self._open("home", "/leagues/new/")
        form = NEW_LEAGUE | {"clubs": party.size, "rules": self._site.rules}
        lobby = await self._open("join", "/leagues/new/", form)
        party.invite.set_result(INVITE.findall(lobby.text)[0])
        with self._meanwhile(self._start_when_all_are_in(party, lobby.path)):
            page = await self._wait_in(lobby, party)
        await self._play(page)

    async def accept_invite(self, party: Party) -> None:
        self._party = party
        while not party.invite.done():
            if party.host in self._notes.told_to_wait:  # and he passes that on to his friends
                self._notes.told_to_wait.add(self._number)
            await asyncio.wait([party.invite], timeout=1)
        await self._open("home", await party.invite)
        await asyncio.sleep(self._random.uniform(1, 3))
        page = await self._open("join", await party.invite, {})
        await self._play(await self._wait_in(page, party))

    def leave(self) -> None:
        self._browser.close()

    async def _start_when_all_are_in(self, party: Party, path: str) -> None:
        give_up = time.time() + LONGEST_LOBBY
        while party.seated < party.size and time.time() < give_up:
            await asyncio.sleep(0.5)
        await self._send("start", f"{path}start/", {})

    async def _wait_in(self, page: Response, party: Party) -> Response:
        """The lobby, until it gives way to the Game Field."""
        party.seated += 1
        if 'id="game"' in page.text:
            return page
        kind = scripts.OldLobby if self._site.is_release_1 else scripts.Lobby
        script = kind(self._ask, page.path, page.text, self._random)
        following = self._follow(attribute("data-socket", page.text), script.hear)
        with self._meanwhile(following, script.keep_fresh()):
            while not script.has_given_way:
                await script.redrawn.wait()
                script.redrawn.clear()
        return await self._open("page", page.path)

    async def _play(self, page: Response) -> None:
        kind = scripts.OldField if self._site.is_release_1 else scripts.Field
        script = kind(self._ask, page.path, page.text, self._random)
        screen, caller = Screen(page.path, self._notes), Caller(script, self._random)

        def hear(message: Json) -> None:
            screen.hear(message)
            script.hear(message)
            caller.hear(message)

        following = self._follow(attribute("data-socket", page.text), hear)
        ordering = self._give_orders(script, screen)
        with self._meanwhile(following, script.keep_fresh(), ordering, caller.call()):
            if self._party and self._party.rounds:
                await screen.until(lambda: self._has_had_enough(screen))
                if self._party.host == self._number:
                    await self._send("pause", f"{page.path}settings/pause/", {})
                await screen.until(lambda: screen.stage != "playing")
            else:
                await screen.until(lambda: screen.stage == "finished")

    def _has_had_enough(self, screen: Screen) -> bool:
        return bool(self._party and self._party.rounds and screen.kick_offs >= self._party.rounds)

    async def _give_orders(self, script: scripts.OldField, screen: Screen) -> None:
        await screen.until(lambda: screen.stage not in ("", "draw"))
        if self._party:
            self._party.on_the_field += 1
            await self._party.may_order.wait()
        ordered = None
        while not self._has_had_enough(screen):
            found = FIXTURE.search(script.markup)
            if found and found[1] != ordered:
                ordered = found[1]
                await self._order(script, screen, ordered)
            else:
                await script.redrawn.wait()
                script.redrawn.clear()

    async def _order(self, script: scripts.OldField, screen: Screen, fixture: str) -> None:
        """Half the time he orders during the match before, and else once he has seen its end."""
        random, kick_offs = self._random, screen.kick_offs
        if random.random() < 0.5:
            await screen.until(lambda: screen.stage != "playing")
        await asyncio.sleep(random.uniform(1, 8))
        form: Json = {"fixture": fixture, "word": random.randbytes(16).hex()}
        for ready in [False] * random.choice(TAPS) + [True]:
            if screen.kick_offs != kick_offs:
                return
            if ready:
                screen.note_ready()
            elif offered := MINI_TIMES.findall(script.markup):
                form["mini_times"] = random.choice(offered[:5])
            await script.order(form | {"ready": str(ready).lower()})
            await asyncio.sleep(random.uniform(0.5, 2))

    async def _open(self, kind: str, path: str, form: Json | None = None) -> Response:
        """Go to a page, through redirects and for as long as he is told to wait."""
        while True:
            response = await self._send(kind, path, form)
            if response and response.status == 302:
                if kind == "join":
                    self._notes.seated.add(self._number)
                kind, path, form = "page", response.headers["location"], None
                continue
            if response:
                with suppress(OSError):
                    for file in await self._browser.load_files(response.text):
                        self._notes.failures[f"file {file.status}"] += 1
                if response.status == 200:
                    return response
            await asyncio.sleep(int(response.headers.get("retry-after", 5)) if response else 5)

    async def _ask(
        self, kind: str, path: str, form: Json | None, headers: Mapping[str, str]
    ) -> str | None:
        response = await self._send(kind, path, form, headers)
        return response.text if response and response.status == 200 else None

    async def _send(
        self, kind: str, path: str, form: Json | None, headers: Mapping[str, str] = {}
    ) -> Response | None:
        notes, began = self._notes, time.time()
        try:
            response = await self._browser.request(path, form, headers)
        except OSError as error:
            notes.failures[f"{kind} {type(error).__name__}"] += 1
            return None
        if response.status == 503 and self._is_newcomer and "retry-after" in response.headers:
            notes.told_to_wait.add(self._number)
            kind = "told to wait"
        elif response.status == 409 and kind == "order":
            notes.too_late += 1
        elif response.status >= 400:
            notes.failures[f"{kind} {response.status}"] += 1
        notes.took(kind, began)
        return response

    @property
    def _is_newcomer(self) -> bool:
        return self._number not in self._notes.seated

    async def _follow(self, path: str, hear: Callable[[Json], None]) -> None:
        while path:
            try:
                async for message in self._browser.listen(path):
                    hear(message)
                self._notes.failures["socket closed"] += 1
            except (OSError, WebSocketException) as error:
                self._notes.failures[f"socket lost: {error}"] += 1
            await asyncio.sleep(1)

    @contextmanager
    def _meanwhile(self, *chores: Coroutine[Any, Any, None]) -> Iterator[None]:
        tasks = [asyncio.create_task(chore) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                if not task.cancel():
                    task.result()  # a script that broke must not pass for one with nothing to do
