"""Does the manual's bot beat level 1 robots? It plays Play now through the real routes and tasks.

    python -m benchmarks.simulated.sample_bot [--seasons 60]

Each season has a new bot, so the robots stay at level 1. The clock skips every wait, and the
socket's messages are made here. A full run exits 1 unless it is three standard errors ahead.
"""

import argparse
import io
import sys
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from math import sqrt
from runpy import run_path
from statistics import fmean, stdev

import httpx
from django.core.wsgi import get_wsgi_application

from ftbl_site.accounts import bots
from leagues import simulation
from leagues.models import Fixture, League
from leagues.rules.table import DRAW, WIN
from matches import reveal, spells
from matches.models import Match
from tests.support import ROOT

SEASONS = 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=SEASONS)
    seasons = parser.parse_args().seasons
    with simulation.sandbox(seed=1), redirect_stdout(io.StringIO()):
        results = [each for number in range(seasons) for each in _season(number)]
    own, robots, by_calls = zip(*results, strict=True)
    margins = [ours - theirs for ours, theirs, _ in results]
    print(f"{len(own)} matches: won {own.count(WIN)}, drawn {own.count(DRAW)}, lost {own.count(0)}")
    for name, values in ("The bot", own), ("Its rivals", robots), ("Gained by calls", by_calls):
        print(f"{name}: {fmean(values):.2f} ± {_error(values):.2f} points a match")
    sys.exit(seasons >= SEASONS and fmean(margins) < 3 * _error(margins))


def _season(number: int) -> Iterator[tuple[float, float, float]]:
    """For each match: the bot's points, the robot's, and those that the bot's calls gained."""
    bot = bots.create(f"Reader {number}")
    api = httpx.Client(
        transport=httpx.WSGITransport(get_wsgi_application()),
        base_url="http://localhost/api/v1",
        headers={"Authorization": f"Bearer {bots.renew_token(bot)}"},
    )
    slug = api.post("/play", json={"rules": "touchline"}).json()["league"]
    league, club = League.objects.get(slug=slug), bot.clubs.get()
    run_path(str(ROOT / "examples/bot.py"))["play"](api, slug, _messages(league))
    for fixture in Fixture.objects.of(club):
        side = fixture.side_of(club)
        points = {side.value: (WIN, 0), side.other.value: (0, WIN), "": (DRAW, DRAW)}
        yield *points[fixture.winner], getattr(fixture, f"{side}_by_calls")


def _messages(league: League) -> Iterator[reveal.Json]:
    while True:
        yield {"type": "board", "board": {"stage": league.stage}}
        for match in league.room.matches.filter(seal_at__isnull=False):
            yield from _events(match)
        league.refresh_from_db()
        simulation.step(league)


def _events(match: Match) -> Iterator[reveal.Json]:
    seq = 0
    while moment := reveal.next_event_at(match, after=seq):
        simulation.wait_until(moment)
        spells.seal_due([match])
        for event in reveal.events(match, after=seq):
            seq = event["seq"]
            yield event | {"match": match.pk}


def _error(values: Sequence[float]) -> float:
    return stdev(values) / sqrt(len(values))


if __name__ == "__main__":
    main()
