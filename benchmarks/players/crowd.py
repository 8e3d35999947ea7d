"""How well a server holds a crowd that arrives and then plays on."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from benchmarks.players.notes import Notes
from benchmarks.players.people import Party, Person
from benchmarks.players.sites import Site

REPORT_SECONDS = 15


@asynccontextmanager
async def arriving(
    site: Site, notes: Notes, people: int, seconds: float, parties: Sequence[Party]
) -> AsyncIterator[list[asyncio.Task[None]]]:
    """They come at an even rate, to the parties in turn or else to Play now."""

    async def visit(number: int) -> None:
        await asyncio.sleep(seconds * number / people)
        person = Person(number, site, notes)
        try:
            if parties:
                party, place = divmod(number, parties[0].size)
                await (person.accept_invite if place else person.host)(parties[party])
            else:
                await person.play_now()
        finally:
            person.leave()

    async with asyncio.TaskGroup() as group:
        visits = [group.create_task(visit(number)) for number in range(people)]
        yield visits
        for each in visits:
            each.cancel()


async def measure(site: Site, people: int, league: int | None, arrive: int, play: int) -> bool:
    """True if nobody's request failed."""
    notes = Notes()
    parties = [Party(min(league, people - at)) for at in range(0, people, league)] if league else []
    for party in parties:
        party.may_order.set()
    await asyncio.sleep(2)  # for the exhibition to be founded
    began = time.monotonic()
    async with arriving(site, notes, people, arrive, parties):
        while (left := began + arrive + play - time.monotonic()) > 0:
            cpu, own, pause = site.cpu_seconds(), time.process_time(), min(left, REPORT_SECONDS)
            await asyncio.sleep(pause)
            print(
                f"{time.monotonic() - began:4.0f} s: {len(notes.seated)} seated, "
                f"{len(notes.told_to_wait - notes.seated)} told to wait. "
                f"Cores used: server {(site.cpu_seconds() - cpu) / pause:.2f}, "
                f"people {(time.process_time() - own) / pause:.2f}. {site.megabytes()} MB.",
                flush=True,
            )
        unanswered = people - len(notes.seated | notes.told_to_wait)
        never_began = notes.overdue_rounds(time.time())
    print(notes.table(), site.tracebacks(), sep="\n")
    print(
        f"Of {people} people {len(notes.seated)} were seated, {len(notes.told_to_wait)} were told "
        f"to wait at some time, and {unanswered} had no answer. Orders that crossed with a "
        f"kick-off: {notes.too_late}. Rounds left overdue: {never_began}. "
        f"Failed requests: {dict(notes.failures) or 'none'}."
    )
    return not notes.failures
