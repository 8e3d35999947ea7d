"""Predictions that are public, because their round has kicked off, and what they have won."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from leagues.field.shared import once_a_version
from leagues.models import League, Prediction
from leagues.reports.people import names_in
from leagues.rules.pools import Pool, Score, share_out


class Guess(NamedTuple):
    """A prediction whose match has kicked off."""

    round_number: int
    fixture_id: int
    pk: int
    user_id: int | None
    said: Score
    score: Score | None  # None until the round is settled


class Predictor(NamedTuple):
    place: int  # shared by those with equal points
    user_id: int
    points: Fraction
    made: int
    exact: int
    name: str = ""


@dataclass(frozen=True)
class Predictors:
    """One season's, the best first."""

    table: list[Predictor]
    rolled_over: Fraction  # for the next round that is predicted
    latest: list[Guess]  # of the last round that anybody predicted
    latest_won: dict[int, Fraction]  # by the prediction's id


def of_season(league: League) -> Predictors:
    """As first worked out in this process for the room's version."""
    version = league.room.board_version
    return once_a_version(league, "predictors", version, lambda: work_out(league.season_id))


def work_out(season_id: int | None) -> Predictors:
    guesses = _guesses(season_id)
    rounds = [list(each) for _, each in groupby(guesses, attrgetter("round_number"))]
    won, rolled_over = share_out(map(_pools, rounds))
    latest = rounds[-1] if rounds else []
    if latest and latest[0].score is None:
        rolled_over = Fraction(0)  # it is in the pools of the round in play
    latest_won = {each.pk: won[each.pk] for each in latest if each.pk in won}
    return Predictors(_table(guesses, won), rolled_over, latest, latest_won)


def with_names(league: League, lines: list[Predictor]) -> list[Predictor]:
    names = names_in(league, [each.user_id for each in lines])
    return [each._replace(name=names[each.user_id]) for each in lines if each.user_id in names]


def _guesses(season_id: int | None) -> list[Guess]:
    public = Prediction.objects.filter(
        fixture__round__season=season_id, fixture__round__kicked_off_at__isnull=False
    )
    rows = public.order_by("fixture__round__number", "fixture", "pk").values_list(
        *("fixture__round__number", "fixture", "pk", "predictor", "home_goals", "away_goals"),
        *("fixture__home_goals", "fixture__away_goals"),
        *("fixture__home_tenure__manager", "fixture__away_tenure__manager"),
    )
    return [
        Guess(number, fixture, pk, user, (home, away), None if scored is None else (scored, let_in))
        for number, fixture, pk, user, home, away, scored, let_in, *managers in rows
        # Somebody who has since taken one of the two clubs is playing, so his does not count.
        if user is None or user not in managers
    ]


def _pools(guesses: list[Guess]) -> list[Pool[int]]:
    return [
        Pool(score, {each.pk: each.said for each in of_fixture})
        for (_, score), of_fixture in groupby(guesses, attrgetter("fixture_id", "score"))
        if score
    ]


def _table(guesses: list[Guess], won: dict[int, Fraction]) -> list[Predictor]:
    points: dict[int, Fraction] = defaultdict(Fraction)
    made: Counter[int] = Counter()
    exact: Counter[int] = Counter()
    for guess in guesses:
        if guess.score and guess.user_id:
            points[guess.user_id] += won.get(guess.pk, 0)
            made[guess.user_id] += 1
            exact[guess.user_id] += guess.said == guess.score
    table: list[Predictor] = []
    for user in sorted(points, key=lambda user: (-points[user], -exact[user], made[user])):
        is_level = table and table[-1].points == points[user]
        place = table[-1].place if is_level else len(table) + 1
        table.append(Predictor(place, user, points[user], made[user], exact[user]))
    return table
