"""Taking a club and leaving it, and where a manager stands in his league."""

from datetime import datetime
from functools import partial

from django.http import Http404, HttpRequest
from django.shortcuts import get_object_or_404
from ninja import Query
from pydantic import Field

from ftbl_site.server.admission import entrance
from ftbl_site.web import limits
from ftbl_site.web.api import Body, StrictRouter, Token, caller
from leagues.access import club_of, is_member, own_club, visible_league
from leagues.club.news import feed
from leagues.field.dugout import Dugout
from leagues.hosting import joining, quickplay
from leagues.matchday import orders, seasons
from leagues.matchday.deadlines import countdown
from leagues.models import Club, Fixture, League
from leagues.reports import scouting
from leagues.views.api.schemas import Answer, Manager, Page, PageQuery, SideName
from leagues.views.choices import choose, tell_own_tabs
from matches import reveal, spells
from matches.engine.formats import Rules
from matches.engine.setups import Format
from matches.engine.touchline import HABITS, Call
from matches.reveal import Json

router = StrictRouter(auth=Token(), tags=["play"])

SEATS_LISTED = 100


class QuickLeague(Body):
    rules: Rules = Field(default=Rules.STANDARD, strict=False)
    format: Format = Field(default=Format.WHEEL, strict=False)


class Joining(Body):
    club: int | None = Field(default=None, description="A robot's club. By default, a fitting one.")


class Seat(Answer):
    league: str = Field(description="Its slug.")
    club: int


class Account(Manager):
    seats: list[Seat] = Field(description=f"The latest {SEATS_LISTED}, newest first.")


class Scouting(Answer):
    club: int
    report: str = Field(description="The sentence that a page shows.")
    habit: dict[str, Call] | None = Field(
        description="An easy robot's favourite call when behind, level and ahead."
    )
    calls: dict[str, dict[Call, int]] = Field(
        description="When behind, level and ahead, in its latest finished matches."
    )


class Situation(Answer):
    stage: League.Stage
    deadline: datetime | None = Field(description="Of the next kick-off or season, if it has one.")
    club: int | None = None
    division: int | None = None
    fixture: int | None = Field(default=None, description="The one that is taking orders.")
    match: int | None = Field(default=None, description="The one that he is playing now.")
    side: SideName | None = Field(default=None, description="In that match.")
    rival: Scouting | None = Field(
        None, description="Touchline only: in that match, or else in that fixture."
    )


class NewsItem(Answer):
    id: int
    kind: str
    text: str
    fixture: int | None = Field(validation_alias="fixture_id")
    player: int | None = Field(validation_alias="player_id")
    at: datetime = Field(validation_alias="created_at")


ANY_QUICK_LEAGUE, ANY_CLUB = QuickLeague(), Joining()


@router.get("/me", response=Account, summary="Your account and clubs")
def get_account(request: HttpRequest) -> Json:
    user = caller(request)
    clubs = user.clubs.select_related("league").order_by("-tenure__began_at")[:SEATS_LISTED]
    return {
        "id": user.pk,
        "name": user.name,
        "is_bot": user.is_bot,
        "seats": list(map(_seat, clubs)),
    }


@router.post("/play", response=Seat, summary="Play now")
@entrance
def play(request: HttpRequest, wanted: QuickLeague = ANY_QUICK_LEAGUE) -> Json:
    """A seat in a quick league, or the one he has. Bots are seated with bots and robots."""
    user = caller(request)
    limits.spend("quick_leagues", user.pk)
    league = quickplay.play_now(user, wanted.rules.value, wanted.format.value)
    return _seat(own_club(request, league))


@router.post("/leagues/{slug:slug}/join", response=Seat, summary="Take a club")
@entrance
def join(request: HttpRequest, slug: str, wanted: Joining = ANY_CLUB) -> Json:
    return _join(request, visible_league(request, slug), wanted)


@router.post("/invites/{slug:token}", response=Seat, summary="Take a club by invitation")
@entrance
def accept_invite(request: HttpRequest, token: str, wanted: Joining = ANY_CLUB) -> Json:
    """`token` is the last part of the league's invite link."""
    league = get_object_or_404(League, invite_token=token)
    if league.allows.office:
        raise Http404
    return _join(request, league, wanted, token)


@router.post("/leagues/{slug:slug}/leave", response=None, summary="Hand your club back")
def leave(request: HttpRequest, slug: str) -> None:
    league = visible_league(request, slug)
    if is_member(request.user, league):
        joining.leave(league, caller(request))


@router.post("/leagues/{slug:slug}/play-again", response=None, summary="Begin the next season")
def play_again(request: HttpRequest, slug: str) -> None:
    league = visible_league(request, slug)
    again = partial(seasons.play_again, league, by=own_club(request, league))
    choose(request, league, "play again", again)


@router.get("/leagues/{slug:slug}/me", response=Situation, summary="Where you stand")
def get_situation(request: HttpRequest, slug: str) -> Json:
    """All but the league's own fields are null for somebody who has no club in it."""
    league = visible_league(request, slug)
    situation: Json = {"stage": league.stage, "deadline": countdown(league)}
    if (club := club_of(request.user, league)) is None:
        return situation
    coming, live = orders.open_fixture(club), _live_fixture(club)
    situation |= {"club": club.pk, "division": Dugout(club).division}
    if coming:
        situation["fixture"] = coming.pk
    if live:
        situation |= {"match": live.match_id, "side": live.side_of(club).value}
    if (nearest := live or coming) and league.rule_set.has_calls:
        situation["rival"] = _scouted(nearest.opponent_of(club), league)
    return situation


@router.get("/leagues/{slug:slug}/news", response=Page[NewsItem], summary="Your news")
def list_news(request: HttpRequest, slug: str, query: Query[PageQuery]) -> Json:
    """The latest first: results, injuries and what came of bids. It marks nothing as read."""
    return query.page(feed(own_club(request, visible_league(request, slug))))


def _join(request: HttpRequest, league: League, wanted: Joining, invite: str = "") -> Json:
    club = joining.ask_to_join(league, caller(request), wanted.club, invite)
    tell_own_tabs(request, league)
    return _seat(club)


def _seat(club: Club) -> Json:
    return {"league": club.league.slug, "club": club.pk}


def _live_fixture(club: Club) -> Fixture | None:
    """A match is its manager's at kick-off, so one that he took over midway is not his."""
    if club.league.stage != League.Stage.PLAYING:
        return None
    own = Fixture.objects.of(club).in_round(club.league)
    fixture = own.select_related("match", "home", "away").first()
    if (
        not (fixture and fixture.match)
        or fixture.tenure_id(fixture.side_of(club)) != club.tenure_id
    ):
        return None
    spells.catch_up([fixture.match])
    return fixture if reveal.status(fixture.match) is reveal.Status.LIVE else None


def _scouted(rival: Club, league: League) -> Json:
    rival.league = league
    dossier = scouting.dossier(rival)
    return {
        "club": rival.pk,
        "report": dossier.report,
        "habit": dossier.habit and HABITS[dossier.habit].favourites,
        "calls": dossier.calls,
    }
