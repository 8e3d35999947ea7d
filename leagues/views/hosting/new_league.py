from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from ftbl_site import clock
from ftbl_site.accounts.guests import ensure_user
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from ftbl_site.web.pages import form_page, from_htmx
from ftbl_site.web.repeats import once
from ftbl_site.web.screening import long_fields
from leagues.clubfiles.sheets import MAX_BYTES
from leagues.forms.new_league import NewLeagueForm
from leagues.hosting import founding
from leagues.rules.rule_sets import RULE_SETS
from leagues.rules.shapes import SHAPES
from matches.engine.registry import format_named


@long_fields("pasted")
@form_page
def new_league(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, NewLeagueForm(_defaults()))
    form = _sent_form(request)
    # With htmx the page stays put, and so keeps the files that were chosen.
    in_place = from_htmx(request)
    if not form.is_valid():
        return _preview(request, form) if in_place else _page(request, form, status=400)
    owner = ensure_user(request)

    def found() -> str:
        limits.spend("new_leagues", owner.pk)
        return founding.found_league(form.plan, owner).get_absolute_url()

    lobby = once(request, found)
    return HttpResponseClientRedirect(lobby) if in_place else redirect(lobby)


@long_fields("pasted")
@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    """What the form would make. Nothing is stored."""
    return _preview(request, _sent_form(request))


def _sent_form(request: HttpRequest) -> NewLeagueForm:
    # Refused outright, since a form with an error would repeat all of it.
    if len(request.POST.get("pasted", "")) > MAX_BYTES:
        raise BadInput("Your list is over 1 MB, the most that a club file may be.")
    return NewLeagueForm(request.POST, request.FILES)


def _preview(request: HttpRequest, form: NewLeagueForm) -> HttpResponse:
    return render(request, "hosting/preview.html", _outlook(form))


def _page(request: HttpRequest, form: NewLeagueForm, status: int = 200) -> HttpResponse:
    context = _outlook(form) | {"max_bytes": MAX_BYTES}
    return render(request, "hosting/new_league.html", context, status=status)


def _defaults() -> dict[str, Any]:
    return {name: field.initial for name, field in NewLeagueForm.base_fields.items()}


def _outlook(form: NewLeagueForm) -> dict[str, Any]:
    if not form.is_valid():
        return {"form": form}
    plan = form.plan
    clubs = sum(plan.starting_sizes)
    return {
        "form": form,
        "plan": plan,
        "format": format_named(plan.format),
        "rule_set": RULE_SETS[plan.rules],
        "shape": SHAPES[plan.shape],
        "outline": SHAPES[plan.shape].outline(clubs),
        "clubs": clubs,
        "added": clubs - sum(plan.sizes),
        "divisions": [] if isinstance(plan.clubs, int) else plan.clubs,
        "rounds": plan.rounds,
        "length": plan.length(clock.now()),
    }
