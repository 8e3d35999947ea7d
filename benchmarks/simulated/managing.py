"""Does running a club well pay, and does the level bite?

python -m benchmarks.simulated.managing [--format pitch] [--leagues 8] [--only plans|levels]

A person takes a mid-table club among 23 robots for one season of 46 matches, through the real
league code. Each plan meets the same leagues. Points are those expected from the odds at each
kick-off, which leaves out the luck of the matches themselves.
"""

import argparse
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from statistics import fmean, stdev
from unittest.mock import patch

from benchmarks.simulated.sandboxes import sandbox
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from leagues import simulation
from leagues.club import teamsheets, transfers
from leagues.matchday import tenures
from leagues.models import Club, League
from leagues.reports.standings import division_table
from leagues.rules import lineups, squads
from leagues.rules.kinds import KINDS
from leagues.rules.players import FULL_FITNESS
from matches.models import Room

CLUBS = 24
FORESIGHT = 2  # how much more than today's loss a point of tiredness counts for
KEPT_FOR_WAGES = 50_000

Habit = Callable[[Club], None]


def rotate(club: Club) -> None:
    """Pick as if the tired were more tired still, so that they rest before they fade."""
    squad = [
        each._replace(fitness=max(1, each.fitness - FORESIGHT * (FULL_FITNESS - each.fitness)))
        for each in club.players.footballers()
    ]
    lineup = lineups.pick(squad)
    teamsheets.set_lineup(club, lineup.formation, [player.id for player in lineup.players])


def trade(club: Club) -> None:
    """Bid for the most skill a pound, and sell reserves who never play."""
    squad = club.players.footballers()
    regulars = squads.regulars(squad)
    weakest = squads.weakest_regulars(squad)
    targets = [
        ((player.skill - weakest[player.position]) / player.asking_price, player)
        for player in club.league.players.listed().exclude(club=club).order_by("pk")
        if player.asking_price
        and player.asking_price <= club.cash - KEPT_FOR_WAGES
        and player.skill > weakest[player.position]
    ]
    reserve = min((each for each in squad if each not in regulars), key=lambda each: each.skill)
    with suppress(Refusal):
        if targets:
            player = max(targets, key=lambda target: target[0])[1]
            transfers.place_bid(club, player, player.asking_price or 0)
        if len(squad) > squads.USUAL_PLAYERS - 1:
            player = club.players.get(pk=reserve.id)
            transfers.list_player(club, player, player.band.lowest)


PLANS: dict[str, Sequence[Habit]] = {
    "Assistant": (),
    "Rotating": (rotate,),
    "Trading": (trade,),
    "Rotating and trading": (trade, rotate),
}


def with_building() -> AbstractContextManager[object]:
    """The simulation's league is an exhibition. Within this, it has all that a career has."""
    return patch.dict(KINDS, exhibition=replace(KINDS["exhibition"], building=True))


def appoint(league: League, name: str, weaker_clubs: int) -> Club:
    Room.objects.update(public=False)  # or he would lose his seat for giving no orders
    club = league.clubs.order_by("quality")[weaker_clubs]
    tenures.begin(club, User.objects.create_user(name, name=name))
    return club


def season_points(format: str, seed: int, habits: Sequence[Habit], level: int = 1) -> float:
    with sandbox(seed):
        league = simulation.robot_league(format, CLUBS)
        League.objects.update(level=level)
        club = appoint(league, "manager", CLUBS // 2)
        for _ in simulation.play_season(league):
            club.refresh_from_db()
            for habit in habits:
                habit(club)
        assert league.season
        assert not club.is_robot
        return next(each.expected for each in division_table(league.season, 1) if each.club == club)


def compare(title: str, points: list[float], baseline: list[float]) -> None:
    gains = [mine - theirs for mine, theirs in zip(points, baseline, strict=True)]
    error = stdev(gains) / len(gains) ** 0.5
    print(f"{title:22}{fmean(points):6.1f} points {fmean(gains):+6.1f} ± {error:.1f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--leagues", type=int, default=8, choices=range(2, 101), metavar="N")
    parser.add_argument("--only", choices=["plans", "levels"])
    options = parser.parse_args()

    def run(habits: Sequence[Habit] = (), level: int = 1) -> list[float]:
        seeds = range(options.leagues)
        return [season_points(options.format, seed, habits, level) for seed in seeds]

    baseline = run()
    if options.only != "levels":
        for title, habits in PLANS.items():
            compare(title, run(habits) if habits else baseline, baseline)
    if options.only != "plans":
        for level in range(2, 8):
            compare(f"Assistant, level {level}", run(level=level), baseline)


if __name__ == "__main__":
    main()
