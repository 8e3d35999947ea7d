"""How much is lost by leaving rotation to one instruction?

python -m benchmarks.simulated.rotating [--format pitch] [--leagues 12]

A person takes a mid-table club among 23 robots for a season of 46 matches, and either gives one
instruction or has a script pick every eleven. Each plan meets the same leagues. Points are those
expected from the odds at each kick-off, and ± is one standard error.
"""

import argparse
from collections.abc import Callable
from functools import partial
from statistics import fmean, stdev

from benchmarks.simulated.sandboxes import sandbox
from ftbl_site.accounts.models import User
from leagues.club import teamsheets
from leagues.hosting import founding, joining
from leagues.matchday import skipping
from leagues.models import Club, League
from leagues.reports.standings import division_table, standing_of
from leagues.rules import lineups
from leagues.rules.players import FULL_FITNESS

CLUBS = 24

Plan = Callable[[Club], None]


def by_hand(foresight: int, club: Club) -> None:
    """Pick as if each point of tiredness cost so many more, so that the best rest early."""
    squad = [
        each.with_fitness(max(1, each.fitness - foresight * (FULL_FITNESS - each.fitness)))
        for each in club.players.footballers()
    ]
    lineup = lineups.pick(squad)
    teamsheets.set_lineup(club, lineup.formation, [player.id for player in lineup.players])


def instructed(below: int | None, club: Club) -> None:
    if club.league.round_number == 1:
        teamsheets.instruct(club, below)


INSTRUCTIONS = {f"Rest below {each}": partial(instructed, each) for each in (16, 17, 18, 19)}
SCRIPTS = {f"By hand, foresight {each}": partial(by_hand, each) for each in (2, 3)}


def season_points(format: str, plan: Plan) -> float:
    manager = User.objects.create_user("boss", name="Boss")
    career = founding.Plan("Rotation", CLUBS, format, management=True, kind=League.Kind.CAREER)
    league = founding.found_league(career, manager)
    joining.join(league, manager, league.clubs.order_by("quality")[CLUBS // 2].pk)
    founding.start(league)
    league.refresh_from_db()
    while league.stage != League.Stage.FINISHED:
        plan(league.clubs.get(manager=manager))
        skipping.skip(league, League.Skip.ROUND)
        league.refresh_from_db()
    assert league.season
    return standing_of(manager.clubs.get(), division_table(league.season, 1)).expected


def gain(points: list[float], over: list[float]) -> str:
    gains = [mine - theirs for mine, theirs in zip(points, over, strict=True)]
    return f"{fmean(gains):+.1f} ± {stdev(gains) / len(gains) ** 0.5:.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--leagues", type=int, default=12, choices=range(2, 101), metavar="N")
    options = parser.parse_args()

    def run(plan: Plan) -> list[float]:
        points = []
        for seed in range(options.leagues):
            with sandbox(seed):
                points.append(season_points(options.format, plan))
        return points

    points = {"No instruction": (unrested := run(partial(instructed, None)))}
    print(f"{'No instruction':22}{fmean(unrested):6.1f} points", flush=True)
    for title, plan in (INSTRUCTIONS | SCRIPTS).items():
        points[title] = run(plan)
        print(
            f"{title:22}{fmean(points[title]):6.1f} points {gain(points[title], unrested)}",
            flush=True,
        )
    hand, told = (
        max(each, key=lambda title: fmean(points[title])) for each in (SCRIPTS, INSTRUCTIONS)
    )
    print(f"{hand} over {told.lower()}: {gain(points[hand], points[told])}")


if __name__ == "__main__":
    main()
