"""Who manages which club: invites, taking a club, renaming it, and leaving."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user, is_nameless
from ftbl_site.accounts.models import User
from ftbl_site.server.admission import entrance
from ftbl_site.web.pages import form_page
from leagues.access import club_of, is_member, own_club, owns, visible_league
from leagues.forms import cleaned
from leagues.forms.seats import ClubNameForm, OwnNameForm, SeatForm
from leagues.hosting import joining
from leagues.models import League
from leagues.views.choices import choose, saved, tell_own_tabs


def invite_link(request: HttpRequest, league: League) -> str:
    return request.build_absolute_uri(reverse("league_invite", args=[league.invite_token]))


def seating(request: HttpRequest, league: League) -> dict[str, Any]:
    club = club_of(request.user, league)
    is_owner = owns(request.user, league)
    may_choose = club is None or league.stage == League.Stage.LOBBY
    may_invite = joining.takes_managers(league) and (club or is_owner)
    return {
        "league": league,
        "clubs": league.clubs.select_related("manager").order_by("division", "number"),
        "club": club,
        "name_form": club and ClubNameForm(initial={"name": club.name}),
        "is_owner": is_owner,
        "is_member": is_member(request.user, league),
        "has_room": joining.has_room(league),
        "may_choose": may_choose and joining.takes_managers(league),
        "invite": invite_link(request, league) if may_invite else None,
    }


@require_safe
def managers(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "hosting/managers.html", seating(request, visible_league(request, slug)))


@form_page
@entrance
def invite(request: HttpRequest, token: str) -> HttpResponse:
    league = get_object_or_404(League, invite_token=token)
    if league.allows.office:
        raise Http404
    if league.allows.party:
        return redirect("party_join", token)
    if club_of(request.user, league):
        return redirect(league)
    if request.method != "POST":
        naming = {"asks_name": is_nameless(request.user), "name_length": User.NAME_LENGTH}
        return render(request, "hosting/invite.html", seating(request, league) | naming)
    if "watch" in request.POST:
        joining.ask_to_watch(league, _named_user(request), token)
        return redirect(league)
    return _seat(request, league, token)


@require_POST
@entrance
def join(request: HttpRequest, slug: str) -> HttpResponse:
    return _seat(request, visible_league(request, slug))


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    club = own_club(request, visible_league(request, slug))
    name = cleaned(ClubNameForm(request.POST))["name"]
    choose(request, club.league, "name", partial(joining.rename, club, name))
    return saved(request, f"Your club is now {club.name}.", redirect("league_managers", slug))


@require_POST
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    league, user = visible_league(request, slug), request.user
    if user.is_authenticated and is_member(user, league):
        club = club_of(user, league)
        joining.leave(league, user)
        news = f"A robot now manages {club}." if club else f"You have left {league}."
        messages.success(request, news)
    return redirect("my_clubs")


def _named_user(request: HttpRequest) -> User:
    """A guest may have typed a name, in place of the one that would be made up for him."""
    name = cleaned(OwnNameForm(request.POST))["own_name"]
    user = ensure_user(request)
    if name and is_nameless(user):
        user.name = name
        user.save(update_fields=["name"])
    return user


def _seat(request: HttpRequest, league: League, invite: str = "") -> HttpResponse:
    wanted = cleaned(SeatForm(request.POST))["club"]
    club = joining.ask_to_join(league, _named_user(request), wanted, invite)
    tell_own_tabs(request, league)
    messages.success(request, f"You manage {club.name}.")
    return redirect(league)
