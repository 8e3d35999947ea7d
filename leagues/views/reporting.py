from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from ftbl_site.accounts.models import User
from leagues.access import visible_league
from leagues.models import Partygoer


@require_safe
def names(request: HttpRequest, slug: str) -> HttpResponse:
    """Every name in a league, each with a way to report it."""
    league = visible_league(request, slug)
    context = {
        "league": league,
        "clubs": league.clubs.all(),
        # At a party people go by the names typed for it, and their accounts' stay unknown.
        "people": () if league.allows.party else User.objects.filter(clubs__league=league),
        "goers": Partygoer.objects.filter(party__league=league).present(),
    }
    return render(request, "moderation/league_names.html", context)
