"""A league's tables, fixtures, cup, past seasons and downloads."""

from itertools import pairwise
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from leagues.access import club_of, visible_league
from leagues.forms import cleaned
from leagues.forms.competitions import ChampionshipForm
from leagues.matchday import cups
from leagues.reports import spreadsheets
from leagues.reports.campaigns import Campaign, campaign
from leagues.reports.diary import planned_kick_offs
from leagues.reports.history import climb, roll_of_honour
from leagues.reports.standings import division_table, top_scorers

ROUNDS_A_PAGE = 6
SEASONS_A_PAGE = 20


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    if season := context["season"]:
        standings = division_table(season, context["division"])
        context |= {
            "standings": standings,
            "ties": [
                (above, below)
                for above, below in pairwise(standings)
                if above.line.decided_by and above.line.played
            ],
            "scorers": top_scorers(season, context["division"]),
        }
    return render(request, "competitions/table.html", context)


@require_safe
def fixtures(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    if season := context["season"]:
        championship = season.competitions.get(division=context["division"])
        games, rounds = championship.fixtures.order_by("slot"), championship.rounds.all()
        pages = Paginator(
            rounds.prefetch_related(Prefetch("fixtures", games.select_related("home", "away"))),
            ROUNDS_A_PAGE,
        )
        now = rounds.exclude(settled_at=None).count() // ROUNDS_A_PAGE + 1
        page = pages.get_page(request.GET.get("page", now))
        planned = planned_kick_offs(context["league"])
        context |= {"page": page, "rounds": [(each, planned.get(each.pk)) for each in page]}
    return render(request, "competitions/fixtures.html", context)


@require_safe
def cup(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    if not context["league"].has_cup:
        raise Http404
    if season := context["season"]:
        bracket = cups.bracket(season)
        next_round = next((date for date, _ in bracket if not date.settled_at), None)
        context |= {
            "bracket": bracket,
            "next_round": next_round,
            "wait": next_round and next_round.number - context["league"].round_number,
            "final": bracket[-1][1][0].fixture,
        }
    return render(request, "competitions/cup.html", context)


@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    finished = league.seasons.exclude(finished_at=None).prefetch_related("competitions__winner")
    page = Paginator(finished.order_by("-number"), SEASONS_A_PAGE).get_page(request.GET.get("page"))
    club = club_of(request.user, league)
    own = campaign(club) if club and league.has_cup else None
    context = {
        "league": league,
        "club": club,
        "page": page,
        "rolls": roll_of_honour(list(page), club),
        "climb": own and climb(own),
    }
    return render(request, "competitions/history.html", context)


@require_safe
def download(request: HttpRequest, slug: str, sheet: str) -> HttpResponse:
    season = _championship(request, slug)["season"]
    if season is None:
        raise Http404("This league has not started.")
    disposition = content_disposition_header(True, f"{slug}-season-{season.number}-{sheet}.csv")
    return HttpResponse(
        spreadsheets.to_csv(spreadsheets.SHEETS[sheet](season)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )


def _championship(request: HttpRequest, slug: str) -> dict[str, Any]:
    """The season and division asked for: by default this season, and the viewer's own."""
    league = visible_league(request, slug)
    club, asked = club_of(request.user, league), cleaned(ChampionshipForm(request.GET))
    season = league.season
    if asked["season"]:
        season = get_object_or_404(league.seasons, number=asked["season"])
    own = Campaign(club, season) if season and club else None
    division = asked["division"] or (own.entry.division if own else 1)
    if division > league.divisions:
        raise Http404("This league has no such division.")
    return {
        "league": league,
        "club": club,
        "campaign": own,
        "season": season,
        "division": division,
        "divisions": range(1, league.divisions + 1),
    }
