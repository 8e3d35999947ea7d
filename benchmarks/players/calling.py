"""A manager's calls in his Touchline match, as the stage's call pad sends them."""

import asyncio
import json
from random import Random

from benchmarks.players.scripts import Json, OldField

CALLS = ("press", "keep", "counter")
CHANGES_HIS_MIND = 0.15


class Caller:
    def __init__(self, script: OldField, random: Random) -> None:
        self._script, self._random = script, random
        self._spells: asyncio.Queue[Json] = asyncio.Queue()

    def hear(self, message: Json) -> None:
        if message["type"] == "calls_open" and message["match"] in self._script.own_matches:
            self._spells.put_nowait(message)

    async def call(self) -> None:
        """Each spell, between half a second and three seconds after its calls open."""
        sides: dict[int, str] = {}
        while opened := await self._spells.get():
            match, random = opened["match"], self._random
            path = f"/matches/{match}/calls/"
            if match not in sides and (own := await self._script.get("own calls", path)):
                sides[match] = json.loads(own)["side"]
            if not sides.get(match):
                continue  # he took the club after its kick-off
            allowed = [each for each in CALLS if each != opened["barred"][sides[match]]]
            moments = [
                random.uniform(0.5, 3) for _ in range(1 + (random.random() < CHANGES_HIS_MIND))
            ]
            for moment, before in zip(sorted(moments), [0, min(moments)], strict=False):
                await asyncio.sleep(moment - before)
                form = {"call": random.choice(allowed)}
                await self._script.choose("call", f"{path}{opened['spell']}/", form)
