"""Tables, scorers and forecasts, from settled fixtures alone."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import F, Max, Q, QuerySet, Sum

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, Competition, Entry, Fixture, Player, Season
from leagues.rules import pyramid, weather
from leagues.rules.table import Line, table

FORM_LENGTH = 5
SCORERS_SHOWN = 10


@dataclass(frozen=True)
class Standing:
    entry: Entry
    line: Line[int]  # place, played, won, drawn, lost, goals, points, decided_by
    rating: int  # in the pyramid
    next_division: int  # if the season ended now
    expected: float  # points, by the odds at each kick-off
    form: str  # of W, D and L, the latest last
    by_calls: float = 0  # points that its calls gained, against sound ones

    @property
    def club(self) -> Club:
        return self.entry.club

    @property
    def luck(self) -> float:
        return self.line.points - self.expected - self.by_calls

    @property
    def zone(self) -> str:
        return {-1: "up", 1: "down"}.get(self.next_division - self.entry.division, "")


class Scorer(NamedTuple):
    """A player's league season in one division, for whichever of its clubs."""

    player: Player
    club: Club  # the latest
    appearances: int
    goals: int


def division_table(season: Season, division: int) -> list[Standing]:
    by_club = {entry.club_id: entry for entry in _entries(season.pk, division)}
    for entry in by_club.values():
        entry.season = season
    rows = _results(season.pk, division)
    expected: dict[int, float] = defaultdict(float)
    form: dict[int, str] = defaultdict(str)
    by_calls: dict[int, float] = defaultdict(float)
    for home, away, home_goals, away_goals, *points in rows:
        expected[home] += points[0]
        expected[away] += points[1]
        by_calls[home] += points[2]
        by_calls[away] += points[3]
        form[home] += _letter(home_goals - away_goals)
        form[away] += _letter(away_goals - home_goals)
    return [
        Standing(
            entry=by_club[line.club],
            line=line,
            rating=pyramid.pyramid_rating(season.sizes, division, line.place),
            next_division=pyramid.next_division(season.sizes, division, line.place),
            expected=expected[line.club],
            form=form[line.club][-FORM_LENGTH:],
            by_calls=by_calls[line.club],
        )
        for line in table(list(by_club), [row[:4] for row in rows])
    ]


def standing_of(club: Club, table: list[Standing]) -> Standing:
    return next(standing for standing in table if standing.club == club)


def all_standings(season: Season) -> list[Standing]:
    """The whole pyramid, from the top down."""
    divisions = range(1, len(season.sizes) + 1)
    return [standing for each in divisions for standing in division_table(season, each)]


def top_scorers(season: Season, division: int) -> list[Scorer]:
    clubs = season.entries.filter(division=division).values("club")
    totals = (
        season.records.filter(club__in=clubs)
        .values_list("player")
        .annotate(
            latest=Max("pk"),
            matches=Sum(F("appearances") - F("cup_appearances")),
            scored=Sum("goals"),
        )
        .filter(scored__gt=0)
        .order_by("-scored", "matches", "player")[:SCORERS_SHOWN]
    )
    records = season.records.select_related("player__league", "club__league")
    latest = records.in_bulk([total[1] for total in totals])
    return [Scorer(latest[pk].player, latest[pk].club, *figures) for _, pk, *figures in totals]


def forecast(season: Season, division: int) -> dict[int, int]:
    """How many of each weather are still secret in a championship on the wheel."""
    championship = _championship.get(season.pk, division)
    shown = _weathers_shown(championship.pk)
    return weather.forecast(championship.table_matches, filter(None, shown))


def _letter(lead: int) -> str:
    return "W" if lead > 0 else "L" if lead < 0 else "D"


@prepared
def _entries(season_id: Parameter, division: Parameter) -> QuerySet[Entry]:
    entries = Entry.objects.filter(season=season_id, division=division)
    return entries.select_related("club__manager").order_by("lot")


@prepared
def _results(season_id: Parameter, division: Parameter) -> QuerySet[Fixture, Any]:
    settled = Fixture.objects.settled().in_division(season_id, division)
    columns = ("home", "away", "home_goals", "away_goals", "home_expected", "away_expected")
    return settled.order_by("round__number").values_list(*columns, "home_by_calls", "away_by_calls")


@prepared
def _championship(season_id: Parameter, division: Parameter) -> QuerySet[Competition]:
    championships = Competition.objects.filter(season=season_id, division=division)
    return championships.select_related("season__league")


@prepared
def _weathers_shown(competition_id: Parameter) -> QuerySet[Fixture, int | None]:
    shown = Q(match__isnull=False) | Q(round__kicked_off_at__isnull=False)
    fixtures = Fixture.objects.filter(shown, competition=competition_id)
    return fixtures.values_list("passive", flat=True)
