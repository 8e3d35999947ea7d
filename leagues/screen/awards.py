"""The few awards that stand beside the podium."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from leagues.models import Club, Fixture, League
from leagues.predictions.predictors import Predictor
from leagues.rules.pools import points_in_words
from leagues.rules.shapes import CUP, PLATE
from leagues.rules.table import expected_points

MOST_AWARDS = 4
MOST_NAMED = 2  # an award that more would share is no distinction


class Award(NamedTuple):
    title: str
    names: list[str]
    reason: str


@dataclass
class Tally:
    """A club's season in every competition. A tie counts as a league match would."""

    goals: int = 0
    by_calls: float = 0  # points that its calls gained, against sound ones
    luck: float = 0  # points beyond what the odds and the calls explain


def awards(league: League, predictors: Sequence[Predictor], clubs: Sequence[Club]) -> list[Award]:
    """`clubs` are in their final order. Robots compete only if there are not two people to."""
    people = [club for club in clubs if not club.is_robot]
    rivals, tallies = people if len(people) > 1 else clubs, _tallies(league)

    def best(title: str, measure: Callable[[Tally], float], reason: str) -> Award:
        # Rounded as shown, so that nobody loses an award by a difference that cannot be seen.
        figures = {club: round(measure(tallies[club.pk]), 1) for club in rivals}
        most = max(figures.values())
        names = [club.manager_name or club.name for club in rivals if figures[club] == most > 0]
        return Award(title, names, reason.format(most, s="" if most == 1 else "s"))

    given = [
        *_other_cups(league, clubs[0]),
        best("Best reader", lambda tally: tally.by_calls, "+{:g} point{s} from calls"),
        best("Luckiest", lambda tally: tally.luck, "+{:g} point{s} from luck"),
        _best_predictor(predictors),
        best("Most goals", lambda tally: tally.goals, "{:g} scored"),
        best("Unluckiest", lambda tally: -tally.luck, "{:g} point{s} lost to luck"),
    ]
    return [award for award in given if 0 < len(award.names) <= MOST_NAMED][:MOST_AWARDS]


def _other_cups(league: League, champion: Club) -> list[Award]:
    """A plate, or a pyramid's cup. The cup that decides the podium needs no award."""
    assert league.season
    won = league.season.competitions.filter(shape__in=(CUP, PLATE)).exclude(winner=None)
    return [
        Award(each.name, [club.manager_name or club.name], "Winners")
        for each in won.select_related("winner__manager")
        if (club := each.winner) and (league.has_cup or club != champion)
    ]


def _best_predictor(predictors: Sequence[Predictor]) -> Award:
    best = [each for each in predictors if each.place == 1 and each.points]
    points = best[0].points if best else Fraction(0)
    reason = f"{points_in_words(points)} point{'' if points == 1 else 's'} from the pools"
    return Award("Best predictor", [each.name for each in best], reason)


def _tallies(league: League) -> dict[int, Tally]:
    tallies: dict[int, Tally] = defaultdict(Tally)
    for fixture in Fixture.objects.settled().filter(round__season=league.season_id):
        for side in "home", "away":
            club, goals, expected, by_calls = (
                getattr(fixture, f"{side}_{name}")
                for name in ("id", "goals", "expected", "by_calls")
            )
            points = expected_points(fixture.winner == side, not fixture.winner)
            tallies[club].goals += goals
            tallies[club].by_calls += by_calls
            tallies[club].luck += points - expected - by_calls
    return tallies
