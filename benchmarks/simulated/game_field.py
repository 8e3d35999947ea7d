"""How long the Game Field takes to render, and in how many queries, late in a season.

python -m benchmarks.simulated.game_field [--requests 50]
"""

import argparse
import time
from collections.abc import Callable
from statistics import median, quantiles

from django.db import connection
from django.test.utils import CaptureQueriesContext
from rich.console import Console
from rich.table import Table

from ftbl_site.accounts.guests import new_guest
from leagues import simulation
from leagues.consumers import GameField
from leagues.hosting import founding
from leagues.models import Club, League
from leagues.rules.presets import PRESETS, Divisions
from tests.support.sessions import client_of


def late_in_the_season(clubs: int | Divisions) -> Club:
    """A manager's club with two rounds to go, when the table has most to add up."""
    manager = new_guest()
    plan = founding.Plan("Benchmark", clubs, public=False, management=True)
    league = founding.found_league(plan, manager)
    founding.start(league)
    league.refresh_from_db()
    for number in simulation.play_season(league):
        assert league.season
        if number == league.season.rounds.count() - 2:
            break
    return League.objects.get(pk=league.pk).clubs.get(manager=manager)


def measure(work: Callable[[], object], times: int) -> list[str]:
    work()
    with CaptureQueriesContext(connection) as captured:
        work()
    queries, took = len(captured), []
    for _ in range(times):
        start = time.perf_counter()
        work()
        took.append(1000 * (time.perf_counter() - start))
    return [str(queries), f"{median(took):.0f}", f"{quantiles(took, n=20)[-1]:.0f}"]


def jobs(club: Club) -> dict[str, Callable[[], object]]:
    client, page = client_of(club.manager), club.league.get_absolute_url()

    def fetch(path: str) -> None:
        assert client.get(path).status_code == 200

    return {
        "A manager's page": lambda: fetch(page),
        "His dugout alone": lambda: fetch(f"{page}dugout/"),
        "The shared board": GameField(club.league.room_id, club.division).load,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--requests", type=int, default=50)
    times = parser.parse_args().requests
    table = Table("Clubs", "What", "Queries", "Median ms", "p95 ms")
    sizes: list[int | Divisions] = [4, PRESETS["england-2002"]]
    for clubs in sizes:
        with simulation.sandbox(1):
            club = late_in_the_season(clubs)
            for name, work in jobs(club).items():
                table.add_row(str(club.league.clubs.count()), name, *measure(work, times))
    Console().print(table)


if __name__ == "__main__":
    main()
