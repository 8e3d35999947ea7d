"""Clubs and players, as their pages show them to anyone who may watch."""

from django.db.models import Prefetch
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query
from pydantic import AliasPath, Field

from ftbl_site.web.api import StrictRouter
from leagues.access import visible_league
from leagues.club.teamsheets import pick_team
from leagues.models import Player, PlayerSeason
from leagues.rules.players import SKILLS
from leagues.views.api.schemas import Answer, ClubSummary, Footballer, Page, PageQuery, Scores
from matches.engine.teams import Position
from matches.reveal import Json

router = StrictRouter(tags=["leagues"])


class ClubDocument(ClubSummary):
    formation: str | None = Field(description="Of the side it would field now; null in the lobby.")
    scores: Scores | None
    players: list[Footballer]


class SeasonRecord(Answer):
    season: int = Field(validation_alias=AliasPath("season", "number"))
    club: int = Field(validation_alias="club_id")
    appearances: int = Field(description="In all competitions.")
    goals: int = Field(description="In the league.")
    cup_goals: int


class PlayerDocument(Footballer):
    seasons: list[SeasonRecord]


class PlayersQuery(PageQuery):
    for_sale: bool | None = None
    position: Position | None = None
    skill: int = Field(SKILLS[0], ge=SKILLS[0], le=SKILLS[-1], description="The least.")


@router.get("/leagues/{slug:slug}/clubs/{int:club_id}", response=ClubDocument, summary="A club")
def get_club(request: HttpRequest, slug: str, club_id: int) -> Json:
    league = visible_league(request, slug)
    club = get_object_or_404(league.clubs.select_related("manager"), pk=club_id)
    players = list(club.players.order_by("number"))
    team = pick_team(club).team if players else None
    return dict(ClubSummary.model_validate(club)) | {
        "formation": team and team.formation,
        "scores": team and team.scores,
        "players": players,
    }


@router.get("/leagues/{slug:slug}/players", response=Page[Footballer], summary="Its players")
def list_players(request: HttpRequest, slug: str, query: Query[PlayersQuery]) -> Json:
    """With `for_sale=true`, the market."""
    players = visible_league(request, slug).players.active().filter(skill__gte=query.skill)
    if query.for_sale is not None:
        players = players.filter(asking_price__isnull=not query.for_sale)
    if query.position:
        players = players.filter(position=query.position)
    return query.page(players.order_by("pk"))


@router.get(
    "/leagues/{slug:slug}/players/{int:player_id}", response=PlayerDocument, summary="A player"
)
def get_player(request: HttpRequest, slug: str, player_id: int) -> Player:
    records = Prefetch(
        "records", PlayerSeason.objects.select_related("season").order_by("pk"), "seasons"
    )
    players = visible_league(request, slug).players.prefetch_related(records)
    return get_object_or_404(players, pk=player_id)
