"""Tables, scorers and forecasts, from settled fixtures alone."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from django.db.models import F, Max, Q, QuerySet, Sum

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, Competition, Entry, Fixture, Player, Season
from leagues.reports.progress import progress
from leagues.reports.scoresheets import scoresheet
from leagues.rules import pyramid, weather
from leagues.rules.cup_order import cup_order
from leagues.rules.shapes import PLAY_OFFS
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
    bound_for: str = ""  # the shape of the knock-out that its place leads to
    reached: str = ""  # how far it has got, in a season that ends in a cup

    @property
    def club(self) -> Club:
        return self.entry.club

    @property
    def luck(self) -> float:
        return self.line.points - self.expected - self.by_calls

    @property
    def zone(self) -> str:
        return {-1: "up", 1: "down"}.get(self.next_division - self.entry.division, self.bound_for)


class Scorer(NamedTuple):
    """A player's season in one division, for whichever of its clubs."""

    player: Player
    club: Club  # the latest
    appearances: int
    goals: int


def division_table(season: Season, division: int) -> list[Standing]:
    """All its clubs in order. Where a cup decides the season, that is by how far each has got."""
    if season.shape_rules.ends_in_cup:
        return _by_cup_run(season)
    return _standings(season, _entries(season.pk, division), _results(season.pk, division))


def table_of(season: Season, division: int, clubs: Collection[int]) -> list[Standing]:
    """The table of a group."""
    entries = [entry for entry in _entries(season.pk, division) if entry.club_id in clubs]
    return _standings(season, entries, _results(season.pk, division))


def _by_cup_run(season: Season) -> list[Standing]:
    """Each line holds the club's record in all its matches, ties too."""
    by_record = _standings(season, _entries(season.pk, 1), _season_results(season.pk))
    standings = {each.entry.club_id: each for each in by_record}
    so_far = {each.shape: progress(each) for each in season.competitions.all()}
    return [
        replace(
            standings[club],
            line=replace(standings[club].line, place=place, decided_by=None),
            reached=reached,
        )
        for place, (club, reached) in enumerate(cup_order(list(standings), so_far), 1)
    ]


def _standings(season: Season, entries: list[Entry], rows: list[Any]) -> list[Standing]:
    by_club = {entry.club_id: entry for entry in entries}
    for entry in entries:
        entry.season = season
    sizes, division = season.sizes, entries[0].division
    play_off_places = pyramid.promotion_places(sizes, division, season.play_offs).play_offs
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
            rating=pyramid.pyramid_rating(sizes, division, line.place),
            next_division=by_club[line.club].next_division
            or pyramid.next_division(sizes, division, line.place, season.play_offs),
            expected=expected[line.club],
            form=form[line.club][-FORM_LENGTH:],
            by_calls=by_calls[line.club],
            bound_for=PLAY_OFFS if line.place in play_off_places else "",
        )
        for line in table(list(by_club), [row[:4] for row in rows])
    ]


def standing_of(club: Club, table: list[Standing]) -> Standing:
    return next(standing for standing in table if standing.club == club)


def all_standings(season: Season) -> list[Standing]:
    """The whole pyramid, from the top down."""
    divisions = range(1, len(season.sizes) + 1)
    return [standing for each in divisions for standing in division_table(season, each)]


def ratings_now(season: Season) -> dict[int, int]:
    """Each club's `Standing.rating` by its id, without the cost of the whole tables."""
    sizes = season.sizes
    if season.shape_rules.ends_in_cup:
        return {each.entry.club_id: each.rating for each in all_standings(season)}
    return {
        line.club: pyramid.pyramid_rating(sizes, division, line.place)
        for division in range(1, len(sizes) + 1)
        for line in scoresheet(season, division).table()
    }


def top_scorers(season: Season, division: int) -> list[Scorer]:
    """Cup ties count only where a cup decides the season."""
    clubs = season.entries.filter(division=division).values("club")
    if season.shape_rules.ends_in_cup:
        matches, goals = Sum("appearances"), Sum(F("goals") + F("cup_goals"))
    else:
        matches, goals = Sum(F("appearances") - F("cup_appearances")), Sum("goals")
    totals = (
        season.records.filter(club__in=clubs)
        .values_list("player")
        .annotate(latest=Max("pk"), matches=matches, scored=goals)
        .filter(scored__gt=0)
        .order_by("-scored", "matches", "player")[:SCORERS_SHOWN]
    )
    records = season.records.select_related("player__league", "club__league")
    latest = records.in_bulk([total[1] for total in totals])
    return [Scorer(latest[pk].player, latest[pk].club, *figures) for _, pk, *figures in totals]


def forecast(season: Season, division: int) -> dict[int, int]:
    """How many of each weather are still secret in a championship on the wheel."""
    if (championship := _championship.first(season.pk, division)) is None:
        return {}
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
    return _result_rows(Fixture.objects.settled().in_division(season_id, division))


@prepared
def _season_results(season_id: Parameter) -> QuerySet[Fixture, Any]:
    return _result_rows(Fixture.objects.settled().filter(round__season=season_id))


def _result_rows(settled: QuerySet[Fixture]) -> QuerySet[Fixture, Any]:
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
