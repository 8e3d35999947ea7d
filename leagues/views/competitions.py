"""A league's tables, fixtures, cup and past seasons."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from ftbl_site.refusals import BadInput
from leagues.access import club_of, visible_league
from leagues.club.scorers import top_scorers
from leagues.matchday import cups
from leagues.models import Fixture, League, Season
from leagues.reports import spreadsheets
from leagues.reports.history import champions
from leagues.reports.standings import division_table

ROUNDS_A_PAGE = 6
SEASONS_A_PAGE = 20


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    context = _choices(request, slug)
    if season := context["season"]:
        standings = division_table(season, context["division"])
        context |= {
            "standings": standings,
            "ties": [each for each in standings if each.line.decided_by and each.line.played],
            "scorers": top_scorers(season, context["division"]),
        }
    return render(request, "competitions/table.html", context)


@require_safe
def fixtures(request: HttpRequest, slug: str) -> HttpResponse:
    context = _choices(request, slug)
    if season := context["season"]:
        games = Fixture.objects.filter(division=context["division"]).order_by("slot")
        rounds = season.rounds.filter(fixtures__division=context["division"]).distinct()
        pages = Paginator(
            rounds.prefetch_related(Prefetch("fixtures", games.select_related("home", "away"))),
            ROUNDS_A_PAGE,
        )
        now = rounds.exclude(settled_at=None).count() // ROUNDS_A_PAGE + 1
        context["page"] = pages.get_page(request.GET.get("page", now))
    return render(request, "competitions/fixtures.html", context)


@require_safe
def cup(request: HttpRequest, slug: str) -> HttpResponse:
    context = _choices(request, slug)
    if not context["league"].has_cup:
        raise Http404
    if season := context["season"]:
        context["bracket"] = cups.bracket(season)
    return render(request, "competitions/cup.html", context)


@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    finished = league.seasons.exclude(finished_at=None).select_related("cup_winner")
    page = Paginator(finished.order_by("-number"), SEASONS_A_PAGE).get_page(request.GET.get("page"))
    context = {"league": league, "page": page, "seasons": champions(list(page))}
    return render(request, "competitions/history.html", context)


@require_safe
def download(request: HttpRequest, slug: str, sheet: str) -> HttpResponse:
    season = _season(request, visible_league(request, slug))
    if season is None:
        raise Http404("This league has not started.")
    disposition = content_disposition_header(True, f"{slug}-season-{season.number}-{sheet}.csv")
    return HttpResponse(
        spreadsheets.to_csv(spreadsheets.SHEETS[sheet](season)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _choices(request: HttpRequest, slug: str) -> dict[str, Any]:
    """The season and division asked for: by default this season, and the viewer's own."""
    league = visible_league(request, slug)
    club, season = club_of(request.user, league), _season(request, league)
    own = season.entries.filter(club=club).first() if season and club else None
    division = _number(request, "division") or (own.division if own else 1)
    if division > league.divisions:
        raise Http404
    return {
        "league": league,
        "club": club,
        "season": season,
        "division": division,
        "divisions": range(1, league.divisions + 1),
    }


def _season(request: HttpRequest, league: League) -> Season | None:
    number = _number(request, "season")
    return get_object_or_404(league.seasons, number=number) if number else league.season


def _number(request: HttpRequest, name: str) -> int | None:
    text = request.GET.get(name, "")
    if text and not (text.isascii() and text.isdigit() and len(text) < 10):
        raise BadInput(f"{name} must be a whole number.")
    return int(text) if text else None
