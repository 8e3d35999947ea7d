"""How the hub seals spells: off the event loop, and for as long as it takes."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from channels.db import DatabaseSyncToAsync

from ftbl_site.server.database import is_outage
from ftbl_site.server.turns import Rank, turns
from matches import outages, spells
from matches.live.background import spawn
from matches.models import Match

logger = logging.getLogger(__name__)

PATIENCE = outages.PATIENCE  # before viewers are told that a match is waiting
RETRY_SECONDS = 0.5

# Not the hub's reading thread: a seal that waits for a lock must not hold up robots' rooms.
_thread = ThreadPoolExecutor(1, thread_name_prefix="sealing")


async def sealed(match_ids: list[int], on_delay: Callable[[], None]) -> list[Match]:
    """New copies of these matches, with all that is due sealed, by this process or another."""
    trying = spawn(_keep_trying(match_ids))
    try:
        while not (await asyncio.wait([trying], timeout=PATIENCE))[0]:
            outages.note()
            on_delay()
        return trying.result()
    finally:
        trying.cancel()


async def _keep_trying(match_ids: list[int]) -> list[Match]:
    seal = DatabaseSyncToAsync(_seal_in_turn, thread_sensitive=False, executor=_thread)
    while True:
        try:
            # None are found only if they were deleted, and the room's next reading drops them.
            if matches := await seal(match_ids):
                return matches
        except Exception as error:
            log = logger.warning if is_outage(error) else logger.exception
            log("Matches %s could not be sealed: %s", match_ids, error)
        await asyncio.sleep(RETRY_SECONDS)


def _seal_in_turn(match_ids: list[int]) -> list[Match]:
    with turns.take(Rank.ROUND):
        return spells.seal(match_ids)
