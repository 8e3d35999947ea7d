"""The page on which a manager chooses his club's kit and crest."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from ftbl_site import crests
from ftbl_site.refusals import Refusal
from ftbl_site.web.pages import form_page
from leagues.access import own_club, visible_league
from leagues.forms import cleaned
from leagues.forms.kits import LookForm
from leagues.hosting import dressing
from leagues.models import Club
from leagues.rules.kits import Look
from leagues.rules.presets import KIT


@form_page
def kit(request: HttpRequest, slug: str) -> HttpResponse:
    club = own_club(request, visible_league(request, slug))
    if request.method != "POST":
        return _page(request, club, club.look)
    form = LookForm(request.POST)
    cleaned(form)
    try:
        dressing.choose_look(club, form.look)
    except (dressing.LooksAlike, dressing.Plain) as refusal:
        return _page(request, club, form.look, refusal)
    messages.success(request, f"{club} have a new kit and crest.")
    return redirect(club.league)


def _page(
    request: HttpRequest, club: Club, look: Look, error: Refusal | None = None
) -> HttpResponse:
    own = {colour: "The club's own" for colour in club.colours if colour not in KIT.values()}
    context = {
        "league": club.league,
        "club": club,
        "look": look,
        "error": error,
        "colours": {colour: name.title() for name, colour in KIT.items()} | own,
        "patterns": crests.PATTERN_NAMES,
        "emblems": crests.EMBLEM_NAMES,
        "rivals": dressing.set_rivals(club),
    }
    return render(request, "hosting/kit.html", context, status=error.status if error else 200)
