"""The panels that all viewers of a division share. Nothing here is personal or secret."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.template.loader import render_to_string

from ftbl_site.prepared import Parameter, prepared
from leagues.field.shared import once_a_version
from leagues.matchday import deadlines
from leagues.models import Club, Entry, Fixture, League, Round
from leagues.models.fixtures import FixtureQuerySet
from leagues.models.lookups import round_of
from leagues.reports.brackets import Bracket, Table, brackets, tables
from leagues.reports.standings import Standing, division_table, forecast
from leagues.rules.money import prize
from matches.engine.weather import weather_name
from matches.models import Match

# The status line is not among them: it changes more often, so it is sent by itself.
PANELS = ("table", "luck", "payout", "forecast", "schedule", "finale")
FIXTURES_AROUND = 16  # how far the schedule reaches each way, in a small league
ROUNDS_AROUND = 2  # and in a large one


class Date(NamedTuple):
    round: Round
    name: str  # a plate's ties have a heading of their own
    fixtures: list[Fixture]


class Sky(NamedTuple):
    passive: int
    name: str
    chance: float


@dataclass
class Board:
    league: League
    division: int

    @cached_property
    def panels(self) -> dict[str, str]:
        return {name: self._render(name) for name in ("status", *PANELS)}

    @cached_property
    def shared_panels(self) -> dict[str, str]:
        """All but the status, as first drawn in this process for the room's version."""
        return once_a_version(
            self.league,
            f"panels/{self.division}",
            self.league.room.board_version,
            lambda: {name: self._render(name) for name in PANELS},
        )

    @cached_property
    def shared_status(self) -> str:
        version = self.league.room.version
        return once_a_version(self.league, "status", version, lambda: self._render("status"))

    def matches(self) -> list[Match]:
        """The round in play, or else the next; when the season is over, its last."""
        return _matches(self.league.season_id, self.division, self.league.round_number)

    @cached_property
    def standings(self) -> list[Standing]:
        return division_table(self.league.season, self.division) if self.league.season else []

    @cached_property
    def groups(self) -> list[Table]:
        """Until their last round is over."""
        season = self.league.season
        return tables(season) if season and self.round and not self.round.is_cup else []

    @cached_property
    def brackets(self) -> list[Bracket]:
        """Those of the division's own knock-outs that have begun: not a pyramid's cup."""
        season = self.league.season
        if not (season and self.round and self.round.is_cup):
            return []
        own = season.competitions_of(self.division)
        return brackets(season, [each for each in own if each.paired_until])

    @cached_property
    def payouts(self) -> list[tuple[Standing, int]]:
        clubs = len(self.standings)
        return [(each, prize(self.division, each.line.place, clubs)) for each in self.standings]

    @cached_property
    def skies(self) -> list[Sky]:
        """The chance of each weather for a match whose orders are not yet open."""
        if not self.league.format_rules.has_weather or self.league.season is None:
            return []
        left = forecast(self.league.season, self.division)
        total = sum(left.values())
        return [Sky(each, weather_name(each), left[each] / total) for each in left if total]

    @property
    def likeliest(self) -> float:
        return max(sky.chance for sky in self.skies)

    @cached_property
    def schedule(self) -> list[Date]:
        now = self.league.round_number
        reach = max(ROUNDS_AROUND, FIXTURES_AROUND // max(1, len(self.standings) // 2))
        fixtures = _schedule(self.league.season_id, self.division, now - reach, now + reach)
        parts = groupby(fixtures, lambda each: (each.round, each.round_name))
        return [Date(*heading, list(part)) for heading, part in parts]

    @cached_property
    def round(self) -> Round | None:
        return round_of.first(self.league.season_id, self.league.round_number)

    @property
    def countdown(self) -> datetime | None:
        return deadlines.countdown(self.league)

    @cached_property
    def awaited(self) -> list[Club]:
        return deadlines.awaited_clubs(self.league)

    def _render(self, panel: str) -> str:
        return render_to_string(f"field/{panel}.html", {"board": self, "league": self.league})


def parse_division(league: League, text: str) -> int | None:
    """The division that a URL names, if the league has it."""
    return {str(number): number for number in range(1, league.divisions + 1)}.get(text)


def fixtures_of(season_id: int, division: int) -> FixtureQuerySet:
    """The division's own, and the cup ties that its clubs are in."""
    clubs = Entry.objects.filter(season=season_id, division=division).values("club")
    return Fixture.objects.filter(Q(home__in=clubs) | Q(away__in=clubs), round__season=season_id)


@prepared
def _matches(season_id: Parameter, division: Parameter, number: Parameter) -> QuerySet[Match]:
    on_show = fixtures_of(season_id, division).filter(round__number=number)
    return Match.objects.filter(fixture__in=on_show).order_by("fixture__slot")


@prepared
def _schedule(
    season_id: Parameter, division: Parameter, first: Parameter, last: Parameter
) -> QuerySet[Fixture]:
    near = fixtures_of(season_id, division).filter(
        round__number__gte=first, round__number__lte=last
    )
    return near.select_related("competition", "round", "home", "away").order_by(
        "round__number", "slot"
    )
