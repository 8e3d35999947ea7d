"""One person's coupon: what he may predict, what he last predicted, and how he stands."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from leagues.field.board import fixtures_of
from leagues.models import Fixture, League, Prediction
from leagues.predictions import predictors
from leagues.predictions.predicting import plays_in
from leagues.predictions.predictors import Predictor, Predictors
from leagues.rules.pools import MOST_GOALS, Score
from leagues.rules.shapes import PLATE

PREDICTORS_SHOWN = 10


class Line(NamedTuple):
    fixture: Fixture
    said: Score | None
    won: Fraction | None = None


@dataclass
class Coupon:
    league: League
    division: int
    user_id: int | None

    goals = range(MOST_GOALS + 1)

    @cached_property
    def open(self) -> list[Line]:
        """The matches still to kick off. His own is left out."""
        if self.league.season_id is None:
            return []
        ahead = fixtures_of(self.league.season_id, self.division).taking_orders()
        ahead = ahead.select_related("round", "competition", "home__manager", "away__manager")
        fixtures = [each for each in ahead if not plays_in(each, self.user_id)]
        fixtures.sort(key=_prominence)
        said = self._said(fixtures)
        return [Line(each, said.get(each.pk)) for each in fixtures]

    @cached_property
    def closed(self) -> list[Line]:
        """His predictions in the last round that had any, in play or settled."""
        if self.user_id is None:
            return []
        own = {each.fixture_id: each for each in self.season.latest if each.user_id == self.user_id}
        fixtures = Fixture.objects.filter(pk__in=own).order_by("slot")
        return [
            Line(each, own[each.pk].said, self.season.latest_won.get(own[each.pk].pk))
            for each in fixtures.select_related("round", "home__manager", "away__manager")
        ]

    @cached_property
    def season(self) -> Predictors:
        return predictors.of_season(self.league)

    @cached_property
    def table(self) -> list[Predictor]:
        """The leaders, and he himself wherever he is."""
        shown = [
            line
            for row, line in enumerate(self.season.table)
            if row < PREDICTORS_SHOWN or line.user_id == self.user_id
        ]
        return predictors.with_names(self.league, shown)

    def _said(self, fixtures: list[Fixture]) -> dict[int, Score]:
        if self.user_id is None:
            return {}
        own = Prediction.objects.filter(predictor=self.user_id, fixture__in=fixtures)
        return {each.fixture_id: (each.home_goals, each.away_goals) for each in own}


def _prominence(fixture: Fixture) -> tuple[bool, bool, int]:
    """A cup's ties before its plate's, and in each people's before robots'."""
    robots_only = fixture.home.is_robot and fixture.away.is_robot
    return fixture.competition.shape == PLATE, robots_only, fixture.slot
