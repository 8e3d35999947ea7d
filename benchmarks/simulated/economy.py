"""Do squads, money and results hold steady as a pyramid of robots ages?

python -m benchmarks.simulated.economy [--format pitch] [--seasons 20] [--seed 1]

The league has all that a career has. Exits 1 if a ledger, a squad or a band of realism fails.
"""

import argparse
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from itertools import count
from statistics import fmean

from django.db import connection
from django.db.models import F, Sum
from rich.console import Console
from rich.table import Table

from benchmarks import realism
from benchmarks.simulated.managing import with_building
from leagues import simulation
from leagues.club.books import Books
from leagues.models import Entry, Fixture, League, LedgerLine
from leagues.rules import squads
from leagues.rules.presets import PRESETS
from leagues.rules.realism import figures
from matches.engine.setups import Format

PARTS = 4
STEP = 10_000
COLUMNS = (
    "Skill",
    "Age",
    "Cash £k",
    "In debt",
    "Goals",
    "Home",
    "Draw",
    "0-0",
    "By 4",
    "Top",
    "Last",
)


@dataclass(frozen=True)
class Census:
    """One division at the end of one season."""

    skill: float
    age: float
    cash: float
    in_debt: int


def take_census(league: League) -> dict[int, Census]:
    books, found = Books(league), {}
    for division in range(1, league.divisions + 1):
        clubs = [club for club in books.clubs.values() if club.division == division]
        players = [player for club in clubs for player in books.squads[club.pk]]
        found[division] = Census(
            skill=fmean(player.skill for player in players),
            age=fmean(player.age for player in players),
            cash=fmean(club.cash for club in clubs) / 1000,
            in_debt=sum(club.cash < 0 for club in clubs),
        )
    return found


def faults(league: League) -> list[str]:
    books = Books(league)
    unbalanced = league.clubs.annotate(total=Sum("ledger__amount")).exclude(total=F("cash"))
    found = [f"{club}'s ledger does not add up" for club in unbalanced]
    for club in books.clubs.values():
        squad = books.squads[club.pk]
        if not squads.is_legal(squad) or len(squad) > squads.MAX_PLAYERS:
            found.append(f"{club}'s squad is not legal")
    return found


def scores(season: int, division: int) -> list[tuple[int, int, int, int]]:
    fixtures = Fixture.objects.filter(round__season__number=season, competition__division=division)
    return list(fixtures.values_list("home", "away", "home_goals", "away_goals"))  # type: ignore[arg-type]


def report(censuses: list[dict[int, Census]]) -> Table:
    table, span = Table("Division", "Seasons", *COLUMNS, box=None), max(len(censuses) // PARTS, 1)
    for division in censuses[0]:
        for start in range(0, len(censuses), span):
            part = [astuple(each[division]) for each in censuses[start : start + span]]
            seasons = range(start + 1, start + len(part) + 1)
            means = [fmean(column) for column in zip(*part, strict=True)]
            football = astuple(figures([scores(season, division) for season in seasons]))
            cells = (
                f"{cell:.0f}" if abs(cell) > 50 else f"{cell:.2f}" for cell in (*means, *football)
            )
            table.add_row(str(division), f"{seasons[0]}-{seasons[-1]}", *cells)
    return table


def bands(format: Format, seasons: int, divisions: int) -> list[str]:
    played = [
        realism.Championship(season, division, [*scores(season, division)])
        for season in range(1, seasons + 1)
        for division in range(1, divisions + 1)
    ]
    return list(realism.report(format, played, seasons))


def movement(seasons: int) -> str:
    visited = defaultdict(set)
    for club, division in Entry.objects.values_list("club", "division"):
        visited[club].add(division)
    spans = Counter(len(divisions) for divisions in visited.values())
    bought = LedgerLine.objects.filter(kind=LedgerLine.Kind.PURCHASE).count()
    champions = Entry.objects.filter(division=1, place=1).values("club").distinct().count()
    return (
        f"Clubs by how many divisions they played in: {dict(sorted(spans.items()))}. "
        f"{champions} different champions; {bought / seasons:.0f} signings a season."
    )


@contextmanager
def metered(costs: list[str]) -> Iterator[None]:
    """SQLite's own count of steps shows growth that a busy machine's timings would hide."""
    steps, started = count(), time.process_time()
    connection.connection.set_progress_handler(lambda: next(steps) < 0, STEP)
    yield
    costs.append(f"{time.process_time() - started:.1f} s/{next(steps) * STEP / 1e6:.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--seasons", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    options, console = parser.parse_args(), Console(width=110)
    costs: list[str] = []
    with simulation.sandbox(options.seed), with_building():
        league = simulation.robot_league(options.format, PRESETS["england-2002"])
        censuses, found = [], []
        for _ in range(options.seasons):
            with metered(costs):
                list(simulation.play_season(league))
            censuses.append(take_census(league))
            found += faults(league)
        console.print(report(censuses), movement(options.seasons))
        table = bands(Format(options.format), options.seasons, league.divisions)
    print(*table, sep="\n")
    found += [f"A band is missed: {row}" for row in table if "MISSED" in row]
    console.print(f"Each season's CPU time/millions of SQLite steps: {', '.join(costs)}.")
    if found:
        raise SystemExit("\n".join(found))
    console.print("Each ledger added up, each squad was legal, and no band was missed.")


if __name__ == "__main__":
    main()
