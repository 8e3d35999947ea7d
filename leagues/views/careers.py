"""Starting a career, and the manager's office from which it is run."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from ftbl_site.web.pages import form_page, from_htmx
from leagues.access import own_club, visible_league
from leagues.forms.career import CareerForm
from leagues.hosting import careers
from leagues.matchday import orders, seasons
from leagues.matchday.previews import preview
from leagues.models import Club, Fixture, League
from leagues.reports import history
from leagues.reports.standings import division_table, standing_of
from leagues.rules import boardroom

NEIGHBOURS = 3  # lines of the table on each side of the club's own
RESULTS_SHOWN = 5


@form_page
def new_career(request: HttpRequest) -> HttpResponse:
    form = CareerForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        user, chosen = ensure_user(request), form.cleaned_data
        limits.spend("new_leagues", user.pk)
        league = careers.start_career(user, chosen["format"], chosen["level"], chosen["club"])
        return redirect("career_office", league.slug)
    context = {"form": form, "clubs": careers.STARTING_CLUBS}
    return render(request, "careers/new.html", context, status=400 if form.errors else 200)


@require_safe
def office(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    if _is_running_on(club.league):
        return render(request, "careers/running.html", _progress(club))
    return render(request, "careers/office.html", _season_so_far(club))


@require_safe
def progress(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    if _is_running_on(club.league):
        return render(request, "careers/progress.html", _progress(club))
    return HttpResponseClientRefresh()


@require_POST
def play(request: HttpRequest, slug: str) -> HttpResponse:
    league, action = _career_club(request, slug).league, request.POST.get("action")
    if action == "watch":
        careers.watch_round(league)
    elif action == "next_season":
        seasons.play_again(league)
    elif action == "stop" or action in League.Skip.values:
        careers.skip(league, "" if action == "stop" else action)
    else:
        raise BadInput("action is not one that a career knows.")
    onward = redirect("league" if action == "watch" else "career_office", slug)
    if not from_htmx(request):
        return onward
    # In the Game Field, the socket shows what one round brings.
    in_place = action in ("watch", League.Skip.ROUND)
    return HttpResponse(status=204) if in_place else HttpResponseClientRedirect(onward.url)


def _career_club(request: HttpRequest, slug: str) -> Club:
    league = visible_league(request, slug)
    if league.kind != League.Kind.CAREER:
        raise Http404
    return own_club(request, league)


def _is_running_on(league: League) -> bool:
    return bool(league.skip) or league.stage == League.Stage.DRAW


def _progress(club: Club) -> dict[str, Any]:
    league = club.league
    if league.stage == League.Stage.DRAW or league.season is None:
        return {"league": league, "club": club}
    return {"league": league, "club": club, "rounds": league.season.rounds.count()} | _results(club)


def _results(club: Club) -> dict[str, Any]:
    played = Fixture.objects.of(club).settled().filter(round__season=club.league.season_id)
    latest = played.select_related("home", "away", "round").order_by("-round__number")
    return {"results": latest[:RESULTS_SHOWN]}


def _season_so_far(club: Club) -> dict[str, Any]:
    league, season = club.league, club.league.season
    assert season
    entry = season.entries.get(club=club)
    table = division_table(season, entry.division)
    own = standing_of(club, table)
    first = max(0, min(own.line.place - 1 - NEIGHBOURS, len(table) - 2 * NEIGHBOURS - 1))
    fixture = orders.open_fixture(club)
    return _results(club) | {
        "league": league,
        "club": club,
        "entry": entry,
        "own": own,
        "standings": table[first : first + 2 * NEIGHBOURS + 1],
        "target": boardroom.target_words(season.sizes, entry.division, entry.target),
        "verdict": boardroom.verdict(entry.target, entry.place) if entry.place else None,
        "fixture": fixture,
        "preview": preview(fixture, club) if fixture else None,
        "climb": history.climb(club),
        "honours": history.honours(club),
    }
