"""Leagues, their tables, fixtures and matches, for anyone who may watch them."""

from datetime import datetime
from typing import Annotated, Literal

from django.db.models import Q
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query, Router, Schema
from pydantic import Field

from ftbl_site.web.api import Problem, StrictRouter
from leagues.access import visible_league
from leagues.matchday.deadlines import countdown
from leagues.models import Fixture, League, Season
from leagues.reports.brackets import tables
from leagues.reports.diary import planned_kick_offs
from leagues.reports.standings import Standing, all_standings
from leagues.views.api.schemas import Answer, ClubName, ClubSummary, Page, PageQuery, SideName
from matches.api import MatchQuery, page_of
from matches.engine.formats import Rules
from matches.models import Match
from matches.reveal import Json
from matches.rooms import LARGEST_ID
from matches.schemas import FormatName, MatchPage, Score

router = StrictRouter(tags=["leagues"])
# The list of matches was released ignoring query fields that it does not know, and still does.
lenient = Router(tags=["matches"])

Number = Annotated[int, Field(ge=1, le=LARGEST_ID)]


class LeagueSummary(Answer):
    slug: str
    name: str
    kind: League.Kind
    format: FormatName
    rules: Rules
    shape: str
    pace: str
    stage: League.Stage
    divisions: int
    level: int = Field(description="Of its robots, 1 to 7.")
    management: bool = Field(description="Whether it has fitness, injuries and a market.")
    building: bool = Field(validation_alias="has_building")
    admits_bots: bool
    paused: bool
    call_seconds: int


class TableLine(Answer):
    place: int = Field(description="In its division, or its group.")
    division: int
    club: int
    name: str
    played: int
    won: int
    drawn: int
    lost: int
    goals_for: int
    goals_against: int
    points: int
    form: str = Field(description="Of W, D and L, the latest last.")
    reached: str = Field(description="How far it has got, in a season that ends in a cup.")


class Group(Answer):
    name: str
    table: list[TableLine]


class LeagueDocument(LeagueSummary):
    season: int | None = Field(description="The one that the tables are of; null in the lobby.")
    round: int = Field(description="The one in play, or else the next.")
    deadline: datetime | None = Field(description="Of the next kick-off or season, if it has one.")
    clubs: list[ClubSummary]
    table: list[TableLine] = Field(description="From settled rounds, the top division first.")
    groups: list[Group]


class FixtureLine(Answer):
    id: int
    round: int
    round_name: str
    competition: str = Field(description="Its shape, such as league, groups, cup or plate.")
    division: int | None = Field(description="Null for a knock-out tie.")
    home: ClubName
    away: ClubName
    status: Literal["ahead", "orders", "playing", "settled"]
    kick_off: datetime | None = Field(description="When it did, or is timetabled to.")
    match: int | None = Field(description="Null until its orders open.")
    score: Score | None = Field(description="Null until its round is settled.")
    winner: SideName | None


class LeaguesQuery(PageQuery):
    limit: int = Field(50, ge=1, le=100)
    admits_bots: bool | None = None
    rules: Rules | None = None


class SeasonQuery(Schema):
    season: Number | None = Field(None, description="Its number; by default the current one.")


class FixturesQuery(SeasonQuery, PageQuery):
    round: Number | None = None
    division: Number | None = None
    club: Number | None = None


class MatchesQuery(MatchQuery):
    league: str | None = Field(None, pattern=r"^[-\w]+$", description="A slug.")


@router.get("/leagues", response=Page[LeagueSummary], summary="Public leagues")
def list_leagues(request: HttpRequest, query: Query[LeaguesQuery]) -> Json:
    """Newest first, without the Play now leagues that have finished."""
    over = Q(kind=League.Kind.QUICK, stage=League.Stage.FINISHED)
    wanted = query.model_dump(include={"admits_bots", "rules"}, exclude_none=True)
    return query.page(League.objects.filter(~over, room__public=True, **wanted).order_by("-pk"))


@router.get("/leagues/{slug:slug}", response=LeagueDocument, summary="A league and its table")
def get_league(request: HttpRequest, slug: str, query: Query[SeasonQuery]) -> Json:
    league = visible_league(request, slug)
    season = _season(league, query)
    groups = tables(season) if season and season.shape_rules.ends_in_cup else []
    return LeagueSummary.model_validate(league).model_dump() | {
        "has_building": league.has_building,
        "season": season and season.number,
        "round": league.round_number,
        "deadline": countdown(league),
        "clubs": list(league.clubs.select_related("manager")),
        "table": [_line(each) for each in all_standings(season)] if season else [],
        "groups": [{"name": name, "table": list(map(_line, lines))} for name, lines in groups],
    }


@router.get("/leagues/{slug:slug}/fixtures", response=Page[FixtureLine], summary="Its fixtures")
def list_fixtures(request: HttpRequest, slug: str, query: Query[FixturesQuery]) -> Json:
    """A season's, in the order of play. A knock-out tie appears once its clubs are known."""
    league = visible_league(request, slug)
    wanted = Q(round__season=_season(league, query))
    if query.round:
        wanted &= Q(round__number=query.round)
    if query.division:
        wanted &= Q(competition__division=query.division)
    if query.club:
        wanted &= Q(home=query.club) | Q(away=query.club)
    fixtures = Fixture.objects.filter(wanted).order_by("round__number", "slot")
    # These are shared by many fixtures, so a join would build each again and again.
    page = query.page(fixtures.prefetch_related("competition", "round", "home", "away"))
    planned = planned_kick_offs(league)
    return page | {"items": [_fixture(each, planned.get(each.round_id)) for each in page["items"]]}


@lenient.get(
    "/matches",
    response={200: MatchPage, 404: Problem},
    summary="Public matches, or a league's",
    operation_id="matches_api_list_matches",
)
def list_matches(request: HttpRequest, query: Query[MatchesQuery]) -> Json:
    """Matches that have kicked off, newest first."""
    if query.league:
        return page_of(visible_league(request, query.league).room.matches.all(), query)
    return page_of(Match.objects.filter(room__public=True), query)


def _season(league: League, query: SeasonQuery) -> Season | None:
    return get_object_or_404(league.seasons, number=query.season) if query.season else league.season


def _line(standing: Standing) -> Json:
    line = standing.line
    return vars(line) | {
        "division": standing.entry.division,
        "name": standing.club.name,
        "played": line.played,
        "points": line.points,
        "form": standing.form,
        "reached": standing.reached,
    }


def _fixture(fixture: Fixture, planned: datetime | None) -> Json:
    score = {"home": fixture.home_goals, "away": fixture.away_goals}
    return {
        "id": fixture.pk,
        "round": fixture.round.number,
        "round_name": fixture.round_name,
        "competition": fixture.competition.shape,
        "division": fixture.division,
        "home": fixture.home,
        "away": fixture.away,
        "status": _status(fixture),
        "kick_off": fixture.round.kicked_off_at or planned,
        "match": fixture.match_id,
        "score": score if fixture.is_settled else None,
        "winner": fixture.winner or None,
    }


def _status(fixture: Fixture) -> str:
    if fixture.is_settled:
        return "settled"
    if fixture.round.kicked_off_at:
        return "playing"
    return "orders" if fixture.match_id else "ahead"
