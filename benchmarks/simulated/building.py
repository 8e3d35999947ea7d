"""Does each way of building a club pay, and is none of them the only way?

python -m benchmarks.simulated.building [--format pitch] [--leagues 12] [--seasons 3]

A person takes a mid-table club of a fourth division of 24, under three small ones. Each plan meets
the same leagues, and all leave the line-up and the orders to the assistant. Promotion and
relegation are switched off, so that every season's points are won against the same division.
Points are those expected from the odds at each kick-off, which leaves out the matches' own luck.
"""

import argparse
from collections.abc import Sequence
from itertools import combinations, islice
from statistics import fmean, stdev
from typing import NamedTuple
from unittest.mock import patch

from benchmarks.simulated.builders import PATHS, Habit, manage
from benchmarks.simulated.sandboxes import sandbox
from ftbl_site.accounts.models import User
from leagues.hosting import founding, joining
from leagues.models import Club, League
from leagues.reports.standings import division_table, standing_of
from leagues.rules import pyramid, squads
from leagues.rules.presets import Entrant

SIZES = (2, 2, 6, 24)


class Year(NamedTuple):
    points: float
    skill: float  # after its summer
    cash: int  # less the loan


def small_career(format: str) -> League:
    clubs = [
        [Entrant(f"Club {division}-{place}") for place in range(size)]
        for division, size in enumerate(SIZES, 1)
    ]
    user = User.objects.create_user("manager", name="Manager")
    plan = founding.Plan("Career", clubs, format, management=True, kind=League.Kind.CAREER)
    league = founding.found_league(plan, user)
    joining.join(league, user, league.clubs.get(name=clubs[-1][SIZES[-1] // 2].name).pk)
    founding.start(league)
    league.refresh_from_db()
    return league


def years(format: str, seed: int, habits: Sequence[Habit], seasons: int) -> list[Year]:
    with sandbox(seed), patch.object(pyramid, "swaps", return_value=0):
        league = small_career(format)
        return [_year(league, club) for club in islice(manage(league, habits), seasons)]


def _year(league: League, club: Club) -> Year:
    assert league.season
    assert club.division == len(SIZES), "promotion is switched off"
    points = standing_of(club, division_table(league.season, club.division)).expected
    return Year(points, squads.standard(club.players.footballers()), club.cash - club.loan)


def gain(ours: list[list[Year]], theirs: list[list[Year]], season: int) -> str:
    """With one standard error, from the differences within each league."""
    gains = [a[season].points - b[season].points for a, b in zip(ours, theirs, strict=True)]
    return f"{fmean(gains):+5.1f} ± {stdev(gains) / len(gains) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--leagues", type=int, default=12, choices=range(2, 101), metavar="N")
    parser.add_argument("--seasons", type=int, default=3)
    options = parser.parse_args()
    plans: dict[str, Sequence[Habit]] = {"Assistant": (), **PATHS}
    runs: dict[str, list[list[Year]]] = {name: [] for name in plans}
    for seed in range(options.leagues):
        for name, habits in plans.items():
            runs[name].append(run := years(options.format, seed, habits, options.seasons))
            print(f"League {seed}, {name}:", *(f"{year.points:.1f}" for year in run), flush=True)
    for name in plans:
        for season in range(options.seasons):
            points, skill, cash = map(fmean, zip(*(run[season] for run in runs[name]), strict=True))
            print(
                f"{name:10} season {season + 1}: {points:5.1f} points"
                f" ({gain(runs[name], runs['Assistant'], season)}),"
                f" then skill {skill:.2f} and £{cash / 1000:,.0f}k net",
            )
    for one, other in combinations(PATHS, 2):
        print(f"{one} over {other}, in the last season: {gain(runs[one], runs[other], -1)}")


if __name__ == "__main__":
    main()
