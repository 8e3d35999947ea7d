from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from ftbl_site.web.pages import next_or
from leagues.access import own_club, visible_league
from leagues.forms import cleaned
from leagues.forms.away import CaughtUpForm
from leagues.matchday import catching_up
from leagues.views.choices import tell_own_tabs


@require_POST
def caught_up(request: HttpRequest, slug: str) -> HttpResponse:
    """He has seen what he missed, or is on his way to its replay."""
    league = visible_league(request, slug)
    club, given = own_club(request, league), cleaned(CaughtUpForm(request.POST))
    catching_up.catch_up(club, given["until"])
    tell_own_tabs(request, league)
    if given["watch"]:
        return redirect(f"{reverse('match', args=[given['watch']])}?replay")
    return next_or(request, "league", slug)
