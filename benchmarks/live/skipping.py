"""Fifty people watch a match while another skips a 92-club season, all in one `serve` process.

python -m benchmarks.live.skipping [--format wheel|pitch]
"""

import argparse
import asyncio
import time

import uvloop
from asgiref.sync import sync_to_async

from benchmarks.live import crowd, rig
from ftbl_site.accounts.models import User
from leagues.hosting import careers
from leagues.matchday import seasons, skipping
from leagues.models import League
from matches import reveal
from matches.engine.setups import Format
from matches.models import Match
from tests.support.matches import live_match
from tests.support.sessions import cookie_of
from tests.support.setups import pitch_setup

VIEWERS = 50
TARGET_SECONDS = 0.5


def start_career(format: str) -> tuple[League, dict[str, str]]:
    """The career, and the headers with which its manager watches it."""
    manager = User.objects.create_user("manager")
    league = careers.start_career(manager, format, 1, careers.STARTING_CLUBS[0].name)
    seasons.draw_season(league.pk)
    return league, {"Cookie": cookie_of(manager)}


async def reach(league: League, match: Match, **condition: object) -> float:
    """The time at which the league got there, or else the watched match ended."""
    there = League.objects.filter(pk=league.pk, **condition)
    while reveal.status(match) is reveal.Status.LIVE and not await there.aexists():
        await asyncio.sleep(0.1)
    return time.time()


async def measure(server: rig.Server, league: League, headers: dict[str, str]) -> None:
    manager = crowd.Viewer()
    await manager.join(server.url(f"/ws/leagues/{league.slug}/"), additional_headers=headers)
    match = await sync_to_async(live_match)(setup=pitch_setup())
    viewers = await crowd.gather(server.url(f"/ws/matches/{match.pk}/"), VIEWERS)
    await sync_to_async(skipping.skip)(league, League.Skip.SEASON)
    began = await reach(league, match, round_number__gt=1)
    ended = await reach(league, match, stage=League.Stage.FINISHED)
    await league.arefresh_from_db()
    await asyncio.sleep(2)  # the latest events must count too
    delays = [delay for each in viewers for _, at, delay in each.events() if began < at < ended]
    verdict = "met" if crowd.percentile(delays, 99) <= TARGET_SECONDS else "MISSED"
    print(
        f"The skip reached round {league.round_number} in {ended - began:.1f} s. "
        f"Meanwhile {len(delays) // VIEWERS} events reached "
        f"{VIEWERS} viewers: {crowd.describe(delays)} (target {TARGET_SECONDS} s: {verdict})."
    )
    crowd.disperse([manager, *viewers])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", type=Format, choices=list(Format), default=Format.PITCH)
    league, headers = start_career(parser.parse_args().format)
    with rig.Server(rig.SERVE) as server:
        uvloop.run(measure(server, league, headers))


if __name__ == "__main__":
    main()
