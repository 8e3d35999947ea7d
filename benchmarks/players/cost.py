"""The CPU that a round takes, in small leagues and in large, now and in release 1."""

import asyncio
import time
from contextlib import ExitStack
from pathlib import Path

from benchmarks.players import sites
from benchmarks.players.crowd import arriving
from benchmarks.players.notes import Notes
from benchmarks.players.people import Party
from tests.support import ROOT

SMALL, LARGE = 6, 24
IDLE_SECONDS = 20
LONGEST_ROUND = 180  # seconds


async def a_players_round(site: sites.Site, size: int, rounds: int) -> float:
    """From the first order to the last result, less what the server uses with nobody there."""
    await asyncio.sleep(2)
    cpu = site.cpu_seconds()
    await asyncio.sleep(IDLE_SECONDS)
    idling = (site.cpu_seconds() - cpu) / IDLE_SECONDS
    notes, parties = Notes(), [Party(size, rounds) for _ in range(LARGE // size)]
    patience = asyncio.timeout(LONGEST_ROUND * (rounds + 1))
    async with patience, arriving(site, notes, LARGE, 6, parties) as visits:
        while any(party.on_the_field < size for party in parties):
            await asyncio.sleep(0.1)
        await asyncio.sleep(2)  # for the first panels
        cpu, began = site.cpu_seconds(), time.monotonic()
        notes.seconds.clear()
        for party in parties:
            party.may_order.set()
        await asyncio.wait(visits)
    gross, played = site.cpu_seconds() - cpu, notes.rounds_played
    net = gross - idling * (time.monotonic() - began)
    print(
        f"{'Release 1' if site.is_release_1 else site.rules.title()}, leagues of {size}: "
        f"{net / played * 1000:.0f} ms a player's round ({gross / played * 1000:.0f} with idling), "
        f"for {len(notes.seconds['order']) / played:.1f} orders, "
        f"{len(notes.seconds['call']) / played:.1f} calls and "
        f"{len(notes.seconds['panel']) / played:.1f} panels. "
        f"Failed requests: {dict(notes.failures) or 'none'}.{site.tracebacks()}",
        flush=True,
    )
    return net / played


async def compare(old_checkout: Path, rounds: int) -> None:
    """The servers run side by side, so that all meet the machine in the same mood."""
    kinds = (old_checkout, "standard"), (ROOT, "standard"), (ROOT, "touchline")
    with ExitStack() as running:
        trials = [
            (running.enter_context(sites.one_process(*kind, FTBL_EXHIBITIONS="false")), size)
            for kind in kinds
            for size in (SMALL, LARGE)
        ]
        costs = await asyncio.gather(*(a_players_round(*trial, rounds) for trial in trials))
    old_small, old_large = costs[:2]
    for name, small, large in zip(
        ("Release 1", "Standard", "Touchline"), costs[::2], costs[1::2], strict=True
    ):
        print(
            f"{name}: a round of {LARGE} managers costs {LARGE * large / (SMALL * small):.1f} "
            f"times one of {SMALL}. A player's round costs 1/{old_small / small:.1f} of release "
            f"1's in leagues of {SMALL}, and 1/{old_large / large:.1f} in leagues of {LARGE}."
        )
