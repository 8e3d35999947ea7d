"""A phone at a party: its page, and the buttons that are not a league's usual writes."""

from collections.abc import Callable
from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.models import User
from ftbl_site.web.pages import from_htmx
from leagues.access import NotYours, owns, visible_league
from leagues.forms import cleaned
from leagues.forms.parties import GameForm, SwitchForm
from leagues.models import League
from leagues.parties import leading, seating
from leagues.parties.controller import Controller
from leagues.views.choices import choose


@require_safe
@never_cache
def controller(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party)
    goer = league.party.goers.present().filter(user=user).first()
    if goer is None:
        return redirect("screen", league.slug)
    context = {"league": league, "phone": Controller(league, goer)}
    return render(request, "parties/controller.html", context)


@require_POST
def start(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party, as_lead=True)
    game = cleaned(GameForm(request.POST))
    return _choose(request, league, "start", partial(leading.start, league, user, **game))


@require_POST
def pause(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party, as_lead=True)
    write = partial(leading.set_paused, league, user, cleaned(SwitchForm(request.POST))["on"])
    return _choose(request, league, "pause", write)


@require_POST
def lock(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party, as_lead=True)
    write = partial(leading.set_locked, league, user, cleaned(SwitchForm(request.POST))["on"])
    return _choose(request, league, "lock", write)


@require_POST
def remove(request: HttpRequest, party: str, user_id: int) -> HttpResponse:
    league, user = _at_party(request, party, as_lead=True)
    write = partial(leading.remove, league, user, user_id)
    return _choose(request, league, f"remove {user_id}", write)


@require_POST
def pass_lead(request: HttpRequest, party: str, user_id: int) -> HttpResponse:
    league, user = _at_party(request, party, as_lead=True)
    return _choose(request, league, "lead", partial(leading.pass_lead, league, user, user_id))


@require_POST
def claim_lead(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party)
    return _choose(request, league, "lead", partial(leading.claim_lead, league, user))


@require_POST
def renew_code(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party)
    return _choose(request, league, "code", partial(leading.renew_code, league, user))


@require_POST
def take_over(request: HttpRequest, party: str) -> HttpResponse:
    league, user = _at_party(request, party)
    return _choose(request, league, "take over", partial(seating.take_over, league, user))


@require_POST
def leave(request: HttpRequest, party: str) -> HttpResponse:
    seating.leave(*_at_party(request, party))
    messages.success(request, "You have left the party. Its code lets you back in.")
    return redirect("party_code")


def _at_party(request: HttpRequest, slug: str, as_lead: bool = False) -> tuple[League, User]:
    league, user = visible_league(request, slug), request.user
    if not (league.allows.party and isinstance(user, User)):
        raise Http404
    if as_lead and not owns(user, league):
        raise NotYours("Only the party's lead can do that.")
    return league, user


def _choose(
    request: HttpRequest, league: League, subject: str, write: Callable[[], None]
) -> HttpResponse:
    choose(request, league, subject, write)
    return HttpResponse(status=204) if from_htmx(request) else redirect("party", league.slug)
