"""One club's season so far."""

from dataclasses import dataclass
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal
from django.db.models import F

from leagues.models import Club, Entry, Fixture, PlayerSeason, Season
from leagues.models.fixtures import FixtureQuerySet
from leagues.reports.charts import Band, Chart, Mark, Point, Scale
from leagues.reports.scoresheets import scoresheet
from leagues.reports.standings import Standing, division_table, standing_of
from leagues.rules import boardroom, money, pyramid

NEIGHBOURS = 3  # lines of the table on each side of the club's own
FIXTURES_SHOWN = 5


@dataclass(frozen=True)
class Campaign:
    club: Club
    season: Season

    @cached_property
    def entry(self) -> Entry:
        return self.season.entries.get(club=self.club)

    @cached_property
    def table(self) -> list[Standing]:
        return division_table(self.season, self.entry.division)

    @property
    def standing(self) -> Standing:
        return standing_of(self.club, self.table)

    @property
    def place(self) -> int:
        """Until the club has played, the table is only lots, so this is its place on paper."""
        line = self.standing.line
        return line.place if line.played else self.entry.seeding

    @property
    def neighbours(self) -> list[Standing]:
        order, shown = self.table, 2 * NEIGHBOURS + 1
        if not self.standing.line.played:
            order = sorted(order, key=lambda each: each.entry.seeding)
        first = max(0, min(self.place - 1 - NEIGHBOURS, len(order) - shown))
        return order[first : first + shown]

    @cached_property
    def results(self) -> list[Fixture]:
        """The latest first."""
        return list(self._fixtures.settled().reverse()[:FIXTURES_SHOWN])

    @cached_property
    def later(self) -> list[Fixture]:
        """Those after its next match."""
        return list(self._fixtures.filter(home_goals=None)[1 : 1 + FIXTURES_SHOWN])

    @cached_property
    def cup_run(self) -> list[Fixture]:
        return list(self._fixtures.filter(competition=self.season.cup))

    @cached_property
    def top_scorer(self) -> PlayerSeason | None:
        records = self.season.records.filter(club=self.club).select_related("player")
        scorers = records.annotate(scored=F("goals") + F("cup_goals")).filter(scored__gt=0)
        return scorers.order_by("-scored", "appearances", "player").first()

    @property
    def target(self) -> str:
        season, entry = self.season, self.entry
        return boardroom.target_words(season.sizes, entry.division, entry.target, season.play_offs)

    @property
    def verdict(self) -> str:
        return boardroom.verdict(self.entry.target, self.place)

    @property
    def prize(self) -> int:
        return money.prize(self.entry.division, self.place, len(self.table))

    @cached_property
    def race(self) -> Chart:
        """Its place after each of its league matches, across the whole season's width."""
        sizes, division, size = self.season.sizes, self.entry.division, len(self.table)
        matches = self.season.shape_rules.table_matches(size, self.club.league.legs)
        across, down = Scale(0, matches), Scale(0.5, size + 0.5)
        points = [Point(0, down.at(self.entry.seeding), f"On paper: {ordinal(self.entry.seeding)}")]
        points += [
            Point(across.at(played), down.at(place), f"After match {played}: {ordinal(place)}")
            for played, place in enumerate(self._places(), 1)
        ]
        up = pyramid.promotion_places(sizes, division, self.season.play_offs)
        promoted, relegated = max(up.automatic, default=1), pyramid.swaps(sizes, division)
        return Chart(
            points,
            rows=[Mark(down.at(place), f"{ordinal(place)}") for place in {1, size // 2, size}],
            columns=[Mark(0, "Start"), Mark(100, f"Match {matches}")],
            bands=[
                Band(0, down.at(promoted + 0.5), "good"),
                Band(down.at(promoted + 0.5), down.at(promoted + len(up.play_offs) + 0.5), "muted"),
                Band(down.at(size - relegated + 0.5), 100, "bad"),
            ],
        )

    @property
    def _fixtures(self) -> FixtureQuerySet:
        own = Fixture.objects.of(self.club).filter(round__season=self.season)
        return own.select_related("competition", "round", "home", "away").order_by("round__number")

    def _places(self) -> list[int]:
        scores, club = scoresheet(self.season, self.entry.division), self.club.pk
        places = (scores.place(club, number) for number in scores.rounds_played_by(club))
        return list(filter(None, places))


def campaign(club: Club) -> Campaign | None:
    """This season's, once there is one."""
    return Campaign(club, club.league.season) if club.league.season else None
