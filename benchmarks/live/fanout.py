"""One match to many viewers, through four servers side by side.

python -m benchmarks.live.fanout [--viewers 2000] [--servers daphne uvicorn tutorial bare]
"""

import argparse
import asyncio
import gc
import time
from dataclasses import dataclass
from datetime import datetime

import uvloop
from asgiref.sync import sync_to_async
from django.conf import settings

from benchmarks.live import crowd, rig
from matches import reveal, rooms
from matches.engine.tunables import WheelTunables
from matches.live.feeds import encode
from matches.models import Match
from matches.reveal import Json
from tests.support.matches import kick_off, open_match
from tests.support.servers import Redis
from tests.support.setups import wheel_setup

OURS = "benchmarks.servers.counted:application"
SERVERS = {
    "daphne": rig.daphne(OURS),
    "uvicorn": rig.uvicorn(OURS),
    "tutorial": rig.daphne("benchmarks.servers.tutorial:application"),
    "bare": "-m benchmarks.servers.bare {host} {port}",
}
LARGEST_RUSH = 2000  # what the listening socket's backlog holds
SETTLING_SECONDS = 3  # for the count of viewers to stop changing


@dataclass
class Play:
    cpu: float  # seconds an event
    queries: int
    delays: list[float]
    faults: int  # viewers who missed an event, or had one twice or out of order


def queries_so_far() -> int:
    tally = settings.FTBL_DATA_DIR / "queries"
    return tally.stat().st_size if tally.exists() else 0


@sync_to_async
def start(match: Match, gap: float) -> list[Json]:
    """Kick off ten spins, `gap` seconds apart, and return every event after the kick-off."""
    pace = int(gap * 1000)
    tunables = WheelTunables(kick_off_ms=2000 + 2 * pace, spin_ms=pace, captain_ms=pace)
    kick_off(match, wheel_setup(home_order=5, away_order=5, tunables=tunables))
    rooms.announce(match.room_id)
    return reveal.events(match, match.ends_at, after=1)


def time_of(event: Json) -> float:
    return datetime.fromisoformat(event["at"]).timestamp()


async def play(
    server: rig.Server, match: Match, viewers: list[crowd.Viewer], gap: float, feed: bool
) -> Play:
    """Ours read the match from the database. With `feed`, a socket hands the server each event."""
    feeder = await crowd.open_socket(server.url("/"), max_queue=None) if feed else None
    events = await start(match, gap)
    await crowd.sleep_until(time_of(events[0]) - 0.1)
    cpu, queries = server.cpu_seconds(), queries_so_far()
    for event in events:
        await crowd.sleep_until(time_of(event))
        if feeder:
            await feeder.send(encode(event))
    queries = queries_so_far() - queries
    await last_whistle(viewers)
    cpu = server.cpu_seconds() - cpu
    if feeder:
        feeder.transport.abort()
    heard, expected = [viewer.events() for viewer in viewers], [event["seq"] for event in events]
    faults = sum([seq for seq, _, _ in each] != expected for each in heard)
    delays = [delay for each in heard for _, _, delay in each]
    return Play(cpu / len(events), queries, delays, faults)


async def last_whistle(viewers: list[crowd.Viewer]) -> None:
    deadline = time.monotonic() + 120
    for viewer in viewers:
        while not any("full_time" in str(text) for _, text in viewer.heard[-2:]):
            if time.monotonic() > deadline:
                return
            await asyncio.sleep(0.05)


async def measure(name: str, server: rig.Server, size: int, gap: float) -> Play:
    match = await sync_to_async(open_match)()
    url = server.url(f"/ws/matches/{match.pk}/")
    first = await crowd.gather(url, 1)
    memory = server.memory()
    viewers = first + await crowd.gather(url, size - 1)
    await asyncio.sleep(SETTLING_SECONDS)
    result = await play(server, match, viewers, gap, feed=not is_ours(name))
    each = f", {(server.memory() - memory) / (size - 1) / 1000:.1f} KB a viewer" if size > 1 else ""
    queries = f", {result.queries} queries" if is_ours(name) else ""
    print(
        f"{name}, {size:,} watching: {result.cpu * 1000:.1f} ms CPU an event, "
        f"{crowd.describe(result.delays)}, {result.faults} lost or out of order{queries}{each}"
    )
    crowd.disperse(viewers)
    if is_ours(name) and 1 < size <= LARGEST_RUSH:
        await rush_back(server, url, size)
    return result


async def rush_back(server: rig.Server, url: str, size: int) -> None:
    began, cpu, queries = time.monotonic(), server.cpu_seconds(), queries_so_far()
    viewers = await crowd.gather(url, size, at_once=size)
    print(
        f"  all dropped at once, and back with a snapshot in {time.monotonic() - began:.1f} s: "
        f"{server.cpu_seconds() - cpu:.1f} s CPU, {queries_so_far() - queries} queries, "
        f"{sum(viewer.retries for viewer in viewers)} retries"
    )
    crowd.disperse(viewers)


def is_ours(name: str) -> bool:
    return OURS in SERVERS[name]


def compare(results: dict[str, Play], ours: str, rival: str, target: float) -> None:
    if ours in results and rival in results and results[rival].cpu:
        ratio = results[ours].cpu / results[rival].cpu
        verdict = "met" if ratio <= target else "MISSED"
        print(f"CPU an event, {ours} over {rival}: {ratio:.2f} (target {target}: {verdict})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--viewers", type=int, default=2000)
    parser.add_argument("--servers", nargs="+", choices=SERVERS, default=list(SERVERS))
    parser.add_argument("--gap", type=float, default=2, help="seconds between events")
    options = parser.parse_args()
    gc.disable()  # the crowd's own collections would count as the server's delay
    results = {}
    with Redis(settings.FTBL_DATA_DIR) as redis:
        for name in options.servers:
            with rig.Server(SERVERS[name], REDIS_URL=redis.url) as server:
                results[name] = uvloop.run(measure(name, server, options.viewers, options.gap))
            gc.collect()
    compare(results, "daphne", "tutorial", 0.2)
    compare(results, "uvicorn", "bare", 1.3)
    raise SystemExit(any(results[name].faults for name in results if is_ours(name)))


if __name__ == "__main__":
    main()
