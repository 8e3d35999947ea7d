"""A league's own page, which is its lobby and then its Game Field, and what is done from it."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.models import User
from ftbl_site.server.admission import urgent
from ftbl_site.web.pages import from_htmx
from leagues.access import club_of, own_club, visible_league, why_no_club
from leagues.field import lobby
from leagues.field.board import Board, parse_division
from leagues.field.dugout import Dugout
from leagues.field.stamps import WATCHER, dugout_stamps, page_stamp
from leagues.forms import cleaned
from leagues.forms.orders import OrderForm
from leagues.hosting import joining
from leagues.matchday import absence, catching_up, orders, seasons
from leagues.models import League
from leagues.reports.missed import missed
from leagues.views.choices import choose
from leagues.views.hosting.seats import seating


@require_safe
@never_cache
def game_field(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    if league.allows.party:
        return redirect("party", slug)
    context: dict[str, Any] = {"league": league, "viewer": _viewer(request)}
    if league.stage == League.Stage.LOBBY:
        return render(request, "hosting/lobby.html", context | _lobby(request, league))
    context |= _personal(request, league)
    board = Board(league, _division(request, league, context["dugout"]))
    context["missed"] = context["dugout"] and missed(context["dugout"].club)
    divisions = range(1, league.divisions + 1)
    return render(request, "field/page.html", context | {"board": board, "divisions": divisions})


@require_safe
@never_cache
def dugout(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    if league.stage == League.Stage.KICK_OFF:
        # The next orders are a moment away. An empty panel meanwhile would drop the focus.
        return HttpResponse(status=204)
    template = "field/own.html" if "bar" in request.GET else "field/dugout.html"
    context = _personal(request, league)
    context["missed"] = context["dugout"] and catching_up.unless_watching(context["dugout"].club)
    response = render(request, template, context)
    if request.headers.get("HX-Target") == "dugout":
        response["HX-Refresh"] = "true"  # a page of release 1, whose scripts cannot send this form
    return response


@urgent
@require_POST
def give_order(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club, order = own_club(request, league), cleaned(OrderForm(request.POST))
    fields = order["fixture"], order["mini_times"], order["word"], order["ready"]
    choose(request, league, f"order {order['fixture']}", partial(orders.give_order, club, *fields))
    return _done(request, league)


@require_POST
def play_again(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    again = partial(seasons.play_again, league, by=own_club(request, league))
    choose(request, league, "play again", again)
    return _done(request, league)


def _done(request: HttpRequest, league: League) -> HttpResponse:
    """With htmx there is nothing to say, since the socket brings what has changed."""
    return HttpResponse(status=204) if from_htmx(request) else redirect(league)


def _division(request: HttpRequest, league: League, dugout: Dugout | None) -> int:
    if "division" not in request.GET:
        return dugout.division if dugout else 1
    if division := parse_division(league, request.GET["division"]):
        return division
    raise Http404("This league has no such division.")


def _lobby(request: HttpRequest, league: League) -> dict[str, Any]:
    stamps = lobby.manager_stamps(league)  # before the page, so they are no newer
    context = seating(request, league)
    own = context["club"] and stamps.get(str(context["club"].pk))
    return context | {"stamp": own or page_stamp(league)}


def _personal(request: HttpRequest, league: League) -> dict[str, Any]:
    user, stamps = request.user, dugout_stamps(league)  # before the panel, so they are no newer
    if club := club_of(user, league):
        return {"league": league, "dugout": Dugout(club), "stamp": stamps.get(str(club.pk), "")}
    lost = user.is_authenticated and absence.lost_club(league, user)
    watching = {"lost": lost, "has_room": joining.has_room(league), "stamp": stamps[WATCHER]}
    return {"league": league, "dugout": None, "parting": why_no_club(user, league)} | watching


def _viewer(request: HttpRequest) -> dict[str, Any]:
    """What the chat needs to know of who is reading it."""
    user = request.user
    return {
        "id": user.pk,
        "muted": list(user.muted.values_list("pk", flat=True)) if isinstance(user, User) else [],
    }
