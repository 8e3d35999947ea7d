"""A league's tables, fixtures, brackets, past seasons and downloads."""

from typing import Any

from django.core.paginator import Paginator
from django.db.models import Prefetch
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from ftbl_site.web.cards import card_response
from leagues.access import club_of, visible_league
from leagues.forms import cleaned
from leagues.forms.competitions import ChampionshipForm
from leagues.models import Fixture, League, Season
from leagues.reports import spreadsheets
from leagues.reports.brackets import Bracket, brackets, tables
from leagues.reports.campaigns import campaign
from leagues.reports.cards import season_card
from leagues.reports.cup_runs import CupRun
from leagues.reports.diary import planned_kick_offs
from leagues.reports.history import climb, roll_of_honour
from leagues.reports.standings import division_table, top_scorers
from leagues.rules.shapes import CUP, PLATE

ROUNDS_A_PAGE = 6
SEASONS_A_PAGE = 20


@require_safe
def table(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    if (season := context["season"]) is None:
        return render(request, "competitions/table.html", context)
    division, ends_in_cup = context["division"], season.shape_rules.ends_in_cup
    shown = tables(season, division)
    standings = division_table(season, division) if ends_in_cup else shown[0].standings
    context |= {
        "tables": shown,
        "standings": standings,
        "has_play_offs": any(each.bound_for for each in standings),
        "scorers": top_scorers(season, division),
    }
    if _has_card(season):
        which = f"?season={season.number}&division={division}"
        context["card"] = reverse("league_card", args=[slug]) + which
        context["shared"] = request.path + which
    template = "competitions/cup_standings.html" if ends_in_cup else "competitions/table.html"
    return render(request, template, context)


@require_safe
def card(request: HttpRequest, slug: str) -> HttpResponse:
    asked = _championship(request, slug)
    if not _has_card(asked["season"]):
        raise Http404("Only a finished season of a public league has a card.")
    return card_response(request, lambda: season_card(asked["season"], asked["division"]))


@require_safe
def fixtures(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    if season := context["season"]:
        own = season.competitions_of(context["division"])
        games = Fixture.objects.filter(competition__in=own).order_by("slot")
        games = games.select_related("competition", "home__manager", "away__manager")
        rounds = season.rounds.filter(competitions__in=own).distinct()
        pages = Paginator(rounds.prefetch_related(Prefetch("fixtures", games)), ROUNDS_A_PAGE)
        now = rounds.exclude(settled_at=None).count() // ROUNDS_A_PAGE + 1
        page = pages.get_page(request.GET.get("page", now))
        planned = planned_kick_offs(context["league"])
        context |= {"page": page, "rounds": [(each, planned.get(each.pk)) for each in page]}
    return render(request, "competitions/fixtures.html", context)


@require_safe
def cup(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    league, season, club = context["league"], context["season"], context["club"]
    if not (league.has_cup or (season or league).shape_rules.ends_in_cup):
        raise Http404
    if season:
        cup_and_plate = season.competitions.filter(shape__in=(CUP, PLATE))
        context |= _knockouts(league, brackets(season, cup_and_plate))
        context["run"] = context["own_entry"] and CupRun(club, season)
    return render(request, "competitions/cup.html", context)


@require_safe
def play_offs(request: HttpRequest, slug: str) -> HttpResponse:
    context = _championship(request, slug)
    league, season, division = context["league"], context["season"], context["division"]
    if not league.has_cup:
        raise Http404
    if season:
        own = season.competitions_of(division)
        standings = division_table(season, division)
        context |= _knockouts(league, brackets(season, own))
        context["contenders"] = [each for each in standings if each.bound_for]
        context["table_is_final"] = own[0].winner_id is not None
    return render(request, "competitions/play_offs.html", context)


@require_safe
def history(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    finished = league.seasons.exclude(finished_at=None)
    finished = finished.prefetch_related("competitions__winner", "competitions__follows")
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
    # A party's latecomer has a club that was not in its earlier seasons.
    own = season.entries.filter(club=club).first() if season and club else None
    division = asked["division"] or (own.division if own else 1)
    if division > league.divisions:
        raise Http404("This league has no such division.")
    return {
        "league": league,
        "club": club,
        "own_entry": own,
        "season": season,
        "division": division,
        "divisions": range(1, league.divisions + 1),
    }


def _knockouts(league: League, shown: list[Bracket]) -> dict[str, Any]:
    """With the rounds to wait until the first of them plays."""
    ahead = shown[0].next_column if shown else None
    return {"brackets": shown, "wait": ahead and ahead.round.number - league.round_number}


def _has_card(season: Season | None) -> bool:
    return bool(season and season.finished_at and season.league.room.public)
