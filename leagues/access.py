"""Who may see and do what in a league. Every view starts here."""

from django.contrib.auth.models import AnonymousUser
from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from ftbl_site.accounts.models import User
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import Refusal
from leagues.models import Club, League, Tenure
from matches.rooms import may_watch

PARTINGS: dict[str, str] = {
    Tenure.Ending.LEFT: "You have left {club}.",
    Tenure.Ending.REMOVED: "The league's owner has removed you from {club}.",
    Tenure.Ending.SILENCE: "You were silent for three rounds, so a robot took {club}.",
    Tenure.Ending.SACKED: "{club} have sacked you.",
    Tenure.Ending.MOVED: "You have left {club} for another club.",
}


class NotYours(Refusal):
    status = 403
    code = "not_yours"


def visible_league(request: HttpRequest, slug: str) -> League:
    """To outsiders a private league is the same as none at all."""
    league = _league.first(slug)
    if league is None or not may_watch(league.room, request.user):
        raise Http404
    return league


def owned_league(request: HttpRequest, slug: str) -> League:
    league = visible_league(request, slug)
    if not owns(request.user, league):
        raise NotYours("Only the league's owner can do that.")
    return league


def owns(user: User | AnonymousUser, league: League) -> bool:
    return user.is_authenticated and user.pk == league.owner_id


def is_member(user: User | AnonymousUser, league: League) -> bool:
    """A manager, or somebody who came by the invite link to watch."""
    return user.is_authenticated and league.room.members.contains(user)


def club_of(user: User | AnonymousUser, league: League) -> Club | None:
    club = _club.first(league.pk, user.pk) if user.is_authenticated else None
    if club:
        club.league = league
    return club


def own_club(request: HttpRequest, league: League) -> Club:
    club = club_of(request.user, league)
    if club is None:
        why = why_no_club(request.user, league)
        raise NotYours(why or "You don't manage a club in this league.")
    return club


def why_no_club(user: User | AnonymousUser, league: League) -> str:
    """How someone with no club here lost his last one. Blank if he never had one."""
    if not user.is_authenticated:
        return ""
    last = Tenure.objects.of(league).filter(manager=user).select_related("club").last()
    return PARTINGS[last.ending].format(club=last.club) if last and last.ending else ""


@prepared
def _league(slug: Parameter) -> QuerySet[League]:
    return League.objects.select_related("room", "season").filter(slug=slug)


@prepared
def _club(league_id: Parameter, user_id: Parameter) -> QuerySet[Club]:
    return Club.objects.filter(league=league_id, manager=user_id).select_related("tenure")
