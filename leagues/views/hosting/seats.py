"""Who manages which club: invites, taking a club, renaming it, and leaving."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.accounts.models import User
from ftbl_site.web.pages import form_page
from leagues.access import club_of, own_club, owns, visible_league
from leagues.hosting import joining
from leagues.models import League


def seating(request: HttpRequest, league: League) -> dict[str, Any]:
    club = club_of(request.user, league)
    invite = request.build_absolute_uri(reverse("league_invite", args=[league.invite_token]))
    is_owner = owns(request.user, league)
    may_choose = club is None or league.stage == League.Stage.LOBBY
    return {
        "league": league,
        "clubs": league.clubs.select_related("manager").order_by("division", "number"),
        "club": club,
        "is_owner": is_owner,
        "has_room": joining.has_room(league),
        "may_choose": may_choose and joining.takes_managers(league),
        "invite": invite if joining.takes_managers(league) and (club or is_owner) else None,
    }


@require_safe
def managers(request: HttpRequest, slug: str) -> HttpResponse:
    return render(request, "hosting/managers.html", seating(request, visible_league(request, slug)))


@form_page
def invite(request: HttpRequest, token: str) -> HttpResponse:
    league = get_object_or_404(League.objects.exclude(kind=League.Kind.CAREER), invite_token=token)
    if club_of(request.user, league):
        return redirect(league)
    if request.method != "POST":
        return render(request, "hosting/invite.html", seating(request, league))
    if "watch" in request.POST:
        joining.admit_watcher(league, ensure_user(request))
        return redirect(league)
    return _seat(request, league)


@require_POST
def join(request: HttpRequest, slug: str) -> HttpResponse:
    return _seat(request, visible_league(request, slug))


@require_POST
def rename(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    try:
        joining.rename(club, request.POST.get("name", ""))
    except joining.BadName as refusal:
        context = seating(request, league) | {"typed": request.POST.get("name"), "error": refusal}
        return render(request, "hosting/managers.html", context, status=refusal.status)
    messages.success(request, f"Your club is now {club.name}.")
    in_lobby = league.stage == League.Stage.LOBBY
    return redirect("league" if in_lobby else "league_managers", slug)


@require_POST
def leave(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    assert isinstance(request.user, User)
    joining.leave(league, request.user)
    messages.success(request, f"A robot now manages {club.name}.")
    return redirect("my_clubs")


def _seat(request: HttpRequest, league: League) -> HttpResponse:
    wanted = request.POST.get("club", "")
    if wanted and not (wanted.isdecimal() and len(wanted) < 20):
        raise joining.NoSeat("club must be the id of one of this league's clubs.")
    club = joining.join(league, ensure_user(request), int(wanted) if wanted else None)
    messages.success(request, f"You manage {club.name}.")
    return redirect(league)
