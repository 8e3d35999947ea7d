"""The big screen's panels. No request reaches them, so they cannot hold one person's secrets."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from leagues.field.board import fixtures_of
from leagues.field.shared import once_a_version
from leagues.matchday import deadlines
from leagues.models import Club, Fixture, League, Round, Season
from leagues.models.lookups import round_of
from leagues.predictions import predictors
from leagues.predictions.predictors import Predictor
from leagues.reports.brackets import Table, brackets, tables
from leagues.reports.people import names_in
from leagues.reports.standings import Standing, division_table
from leagues.rules.pools import Score
from leagues.rules.shapes import CUP
from leagues.screen.awards import Award, awards
from leagues.screen.branches import BracketView, view_of

Stage = League.Stage

PANELS = ("lobby", "interval", "podium", "side", "ticker")
PODIUM_STEPS = 3
PREDICTORS_SHOWN = 3
PREDICTIONS_SHOWN = 3  # of each match


class Pool(NamedTuple):
    """What was predicted of a match in play."""

    match_id: int | None
    size: int
    some: list[tuple[str, Score]]  # with the predictors' names


@dataclass
class Screen:
    league: League
    division: int

    @property
    def scene(self) -> str:
        scenes: dict[str, str] = {
            Stage.LOBBY: "lobby",
            Stage.PLAYING: "play",
            Stage.FINISHED: "podium",
        }
        return scenes.get(self.league.stage, "interval")

    @cached_property
    def panels(self) -> dict[str, str]:
        """As first drawn in this process for the room's version."""
        return once_a_version(
            self.league,
            f"screen/{self.division}",
            self.league.room.board_version,
            lambda: {name: self._render(name) for name in PANELS},
        )

    @cached_property
    def marks(self) -> dict[str, Any]:
        """The line of status, and the clubs whose people are not ready yet."""
        return once_a_version(
            self.league,
            "screen/marks",
            self.league.room.version,
            lambda: {"status": self._render("status"), "awaited": [c.pk for c in self.awaited]},
        )

    @property
    def billing(self) -> dict[int | None, dict[str, Any]]:
        """By match. One date can hold a cup's ties and a plate's, so each names its own round."""
        return {
            each.match_id: {"round": each.round_name, "isCupFinal": _is_cup_final(each)}
            for each in self._fixtures(self.league.round_number)
        }

    @property
    def season(self) -> Season | None:
        """While a season is being drawn, the league still names the last one."""
        return None if self.league.stage == Stage.DRAW else self.league.season

    @cached_property
    def round(self) -> Round | None:
        return round_of.first(self.season.pk, self.league.round_number) if self.season else None

    @property
    def countdown(self) -> datetime | None:
        return deadlines.countdown(self.league)

    @cached_property
    def awaited(self) -> list[Club]:
        return deadlines.awaited_clubs(self.league) if self.scene == "interval" else []

    @cached_property
    def people(self) -> list[Club]:
        return list(self.league.clubs.exclude(manager=None).select_related("manager"))

    @cached_property
    def coming(self) -> list[Fixture]:
        return self._fixtures(self.league.round_number) if self.scene == "interval" else []

    @cached_property
    def latest(self) -> list[Fixture]:
        """Of the round in play, or else of the last one played. The podium has none."""
        if self.scene == "podium":
            return []
        return self._fixtures(self.league.round_number - (self.scene == "interval"))

    @cached_property
    def scores(self) -> list[Fixture]:
        """Those of the latest that neither a bracket nor the stage alone shows."""
        if self.scene == "play" and len(self.latest) == 1:
            return []
        drawn = {tie.fixture for bracket in self.brackets for tie in bracket.ties}
        return [each for each in self.latest if each not in drawn]

    @cached_property
    def brackets(self) -> list[BracketView]:
        on_show = self.latest or self.coming
        if not self.season or not any(each.round.is_cup for each in on_show):
            return []
        return [view for each in brackets(self.season) if (view := view_of(each, on_show))]

    @cached_property
    def tables(self) -> list[Table]:
        if not self.season or self.brackets:
            return []
        if self.scene == "podium":
            return [Table("", self.standings)] if len(self.standings) > PODIUM_STEPS else []
        return tables(self.season, self.division)

    @property
    def shows_points(self) -> bool:
        """Not beside a final order that a cup has decided."""
        return not (self.scene == "podium" and self.season and self.season.shape_rules.ends_in_cup)

    @cached_property
    def standings(self) -> list[Standing]:
        return division_table(self.season, self.division) if self.season else []

    @property
    def podium(self) -> list[Club]:
        return [standing.club for standing in self.standings[:PODIUM_STEPS]]

    @cached_property
    def awards(self) -> list[Award]:
        return awards(self.league, self.predictors, [each.club for each in self.standings])

    @cached_property
    def predictors(self) -> list[Predictor]:
        leaders = predictors.of_season(self.league).table[:PREDICTORS_SHOWN]
        return predictors.with_names(self.league, [each for each in leaders if each.points])

    @cached_property
    def pools(self) -> list[Pool]:
        by_fixture = defaultdict(list)
        for guess in predictors.of_season(self.league).latest:
            by_fixture[guess.fixture_id].append(guess)
        shown = {pk: guesses[:PREDICTIONS_SHOWN] for pk, guesses in by_fixture.items()}
        names = names_in(self.league, [g.user_id or 0 for each in shown.values() for g in each])
        return [
            Pool(
                fixture.match_id,
                len(by_fixture[fixture.pk]),
                [(names[g.user_id], g.said) for g in shown[fixture.pk] if g.user_id in names],
            )
            for fixture in self._fixtures(self.league.round_number)
            if fixture.pk in shown
        ]

    def _fixtures(self, number: int) -> list[Fixture]:
        if self.season is None:
            return []
        fixtures = fixtures_of(self.season.pk, self.division).filter(round__number=number)
        clubs = fixtures.select_related("round", "competition", "home__manager", "away__manager")
        return list(clubs.order_by("slot"))

    def _render(self, panel: str) -> str:
        return render_to_string(f"screen/{panel}.html", {"screen": self, "league": self.league})


def _is_cup_final(fixture: Fixture) -> bool:
    return fixture.competition.shape == CUP and fixture.round.step == fixture.round.steps
