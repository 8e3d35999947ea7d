"""What happened while a manager was away, with or without the scores."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.accounts.models import User
from ftbl_site.web.pages import next_or
from leagues.access import own_club, visible_league
from leagues.club.news import feed
from leagues.models import Club
from leagues.reports.chronicles import Chronicle
from leagues.reports.newspapers import Edition, editions
from leagues.reports.reviews import Review
from leagues.views.choices import tell_own_tabs

PAGE_SIZE = 30


@require_safe
def news(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    items = feed(club).select_related(
        "round__season",
        "player",
        "fixture__competition",
        "fixture__round",
        "fixture__home",
        "fixture__away",
    )
    page = Paginator(items, PAGE_SIZE).get_page(request.GET.get("page"))
    hidden = ensure_user(request).hides_scores
    printed = editions(club, list(page), hidden)  # fetched now, while the new ones are still unread
    context: dict[str, object] = {
        "league": league,
        "club": club,
        "page": page,
        "editions": printed,
        "unread": items.filter(read=False).count(),
        "hide_scores": hidden,
    }
    if printed and page.number == 1 and not hidden:
        context |= _front_page(club, printed[0])
    if _is_reading(request) and feed(club).filter(read=False).update(read=True):
        tell_own_tabs(request, league)
    return render(request, "club/news.html", context)


@require_POST
def hide_scores(request: HttpRequest, slug: str) -> HttpResponse:
    club = own_club(request, visible_league(request, slug))
    User.objects.filter(clubs=club).update(hides_scores="hide" in request.POST)
    tell_own_tabs(request, club.league)
    return next_or(request, "club_news", slug)


@require_POST
def reveal(request: HttpRequest, slug: str, news_id: int) -> HttpResponse:
    """Stop hiding one score: here and now, or on the way to its replay."""
    club = own_club(request, visible_league(request, slug))
    item = get_object_or_404(feed(club).select_related("fixture"), pk=news_id)
    item.revealed = True
    item.save(update_fields=["revealed"])
    tell_own_tabs(request, club.league)
    if "watch" in request.POST and item.fixture and item.fixture.match_id:
        return redirect("match", item.fixture.match_id)
    return next_or(request, "club_news", slug)


def _is_reading(request: HttpRequest) -> bool:
    """A link checker's HEAD, or a browser fetching ahead, is not somebody reading."""
    return request.method == "GET" and "prefetch" not in request.headers.get("Sec-Purpose", "")


def _front_page(club: Club, latest: Edition) -> dict[str, object]:
    season = latest.round.season
    if season.finished_at:
        return {"review": Review(Chronicle(club, season))}
    return {"lead": latest.article}
