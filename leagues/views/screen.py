"""The big screen: a league as television shows it."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from leagues.access import visible_league
from leagues.field.board import parse_division
from leagues.screen.board import Screen


@require_safe
@never_cache
def big_screen(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    division = parse_division(league, request.GET.get("division", "1"))
    if division is None:
        raise Http404("This league has no such division.")
    context = {"league": league, "screen": Screen(league, division)}
    return render(request, "screen/page.html", context)
