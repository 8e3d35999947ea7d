"""What well-spent mini-times are worth over 46 matches, in exact expected points.

python -m benchmarks.simulated.mini_times

Exits 1 if the gain over a constant 3 is under a point.
"""

import sys
from statistics import fmean

from leagues import simulation
from leagues.club.teamsheets import pick_teams
from leagues.matchday.contests import Contest
from leagues.models import Fixture
from leagues.rules.mini_times import FEWEST, MOST, PER_MATCH, Budget
from leagues.rules.table import expected_points
from matches.engine.odds import wheel_odds
from matches.engine.sectors import count_sectors
from matches.engine.weather import WEATHERS

CLUBS = 24
TARGET = 1

Meeting = tuple[int, int, bool, int]  # home rating, away rating, at home, weather


def main() -> None:
    gains = sorted(_planned(season) - _constant(season) for season in _seasons())
    print(
        f"Gain over a constant {PER_MATCH}, across {CLUBS} clubs: mean {fmean(gains):.2f}", end=""
    )
    print(f", least {gains[0]:.2f}, most {gains[-1]:.2f}")
    sys.exit(fmean(gains) < TARGET)


def _seasons() -> list[list[Meeting]]:
    """Each club's fixtures in a league drawn by the real code, with its opening squads."""
    with simulation.sandbox(seed=1):
        league = simulation.robot_league("wheel", CLUBS)
        teamsheets = pick_teams(league.clubs.all())
        seasons: dict[int, list[Meeting]] = {club: [] for club in teamsheets}
        for fixture in Fixture.objects.select_related("home", "away").order_by("round__number"):
            assert fixture.passive
            home, away = Contest(league, fixture, teamsheets, {}).ratings
            seasons[fixture.home_id].append((home, away, True, fixture.passive))
            seasons[fixture.away_id].append((home, away, False, fixture.passive))
    return list(seasons.values())


def _points(meeting: Meeting, passive: int) -> dict[int, float]:
    """By own order, against a rival who orders 3."""
    home, away, at_home, _ = meeting
    counts = count_sectors(home, away, passive)
    odds = {order: wheel_odds(counts, order + PER_MATCH) for order in range(FEWEST, MOST + 1)}
    return {
        order: expected_points(each.home if at_home else each.away, each.draw)
        for order, each in odds.items()
    }


def _constant(season: list[Meeting]) -> float:
    return sum(_points(meeting, meeting[3])[PER_MATCH] for meeting in season)


def _planned(season: list[Meeting]) -> float:
    """The best plan of a manager who knows his fixtures, but only the next match's weather."""
    budgets = range(PER_MATCH * len(season) + 1)
    worth = [dict.fromkeys(budgets, 0.0)]  # of each budget, by the number of matches to come
    for matches, meeting in enumerate(reversed(season), 1):
        skies = [_points(meeting, passive) for passive in WEATHERS]
        worth.append(
            {
                left: fmean(_best(points, Budget(left, matches), worth[-1])[0] for points in skies)
                for left in budgets[matches:]
            }
        )
    total, left = 0.0, budgets[-1]
    for played, meeting in enumerate(season):
        matches, points = len(season) - played, _points(meeting, meeting[3])
        _, order = _best(points, Budget(left, matches), worth[matches - 1])
        total, left = total + points[order], left - order
    return total


def _best(points: dict[int, float], budget: Budget, later: dict[int, float]) -> tuple[float, int]:
    orders = range(FEWEST, budget.most + 1)
    return max((points[order] + later[budget.left - order], order) for order in orders)


if __name__ == "__main__":
    main()
