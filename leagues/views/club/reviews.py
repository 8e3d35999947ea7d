"""One club's season, told as a story, for anyone who may see the league."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from leagues.access import visible_league
from leagues.reports.chronicles import Chronicle
from leagues.reports.reviews import Review


@require_safe
def review(request: HttpRequest, slug: str, club_id: int, number: int) -> HttpResponse:
    league = visible_league(request, slug)
    club = get_object_or_404(league.clubs, pk=club_id)
    season = get_object_or_404(league.seasons, number=number, entries__club=club)
    context = {
        "league": league,
        "club": club,
        "season": season,
        "review": Review(Chronicle(club, season)),
        "has_earlier": club.entries.filter(season__number=number - 1).exists(),
    }
    return render(request, "story/review.html", context)
