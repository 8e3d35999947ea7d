"""Starting a career, and the manager's office from which it is run."""

from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect, reselect, reswap, retarget

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from ftbl_site.web.pages import form_page, from_htmx
from ftbl_site.web.repeats import once
from leagues.access import own_club, visible_league
from leagues.careers.histories import History
from leagues.careers.opinions import opinion
from leagues.club import news
from leagues.forms import cleaned
from leagues.forms.careers import CareerForm, JobForm
from leagues.hosting import careers, play_offs
from leagues.matchday import orders, seasons, skipping
from leagues.matchday.previews import preview
from leagues.models import Club, League, News, Tenure
from leagues.reports import history
from leagues.reports.campaigns import Campaign, campaign
from leagues.rules import happenings
from leagues.rules.happenings.market import OfferReceived
from leagues.views.choices import choose, saved


@form_page
def new_career(request: HttpRequest) -> HttpResponse:
    form = CareerForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        user, chosen = ensure_user(request), form.cleaned_data

        def start() -> str:
            limits.spend("new_leagues", user.pk)
            return careers.start_career(
                user, chosen["format"], chosen["level"], chosen["club"], chosen["rules"]
            ).slug

        return redirect("career_office", once(request, start))
    return render(request, "careers/new.html", {"form": form}, status=400 if form.errors else 200)


@require_safe
def office(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    if _is_running_on(club.league):
        return render(request, "careers/running.html", _progress(club))
    return render(request, "careers/office.html", _office(club))


@require_safe
def progress(request: HttpRequest, slug: str) -> HttpResponse:
    """For a client that polls. The Office itself follows its league."""
    club = _career_club(request, slug)
    if _is_running_on(club.league):
        return render(request, "careers/progress.html", _progress(club))
    # In place: a reload would cancel a link that the manager has just pressed.
    office = render(request, "careers/office.html", _office(club))
    return reswap(reselect(retarget(office, "main"), "main"), "outerHTML")


@require_POST
def play(request: HttpRequest, slug: str) -> HttpResponse:
    club, action = _career_club(request, slug), request.POST.get("action", "")
    choose(request, club.league, "career", partial(_act, club, action))
    onward = redirect("league" if action == "watch" else "career_office", slug)
    if not from_htmx(request):
        return onward
    # The Office redraws itself, but shows no match. The Game Field shows one round at a time.
    if "in_office" in request.POST:
        in_place = action != "watch"
    else:
        in_place = action in ("watch", League.Skip.ROUND)
    return HttpResponse(status=204) if in_place else HttpResponseClientRedirect(onward.url)


@require_POST
def take_job(request: HttpRequest, slug: str) -> HttpResponse:
    club, wanted = _career_club(request, slug), cleaned(JobForm(request.POST))["club"]
    assert club.manager
    choose(
        request, club.league, "career", partial(careers.take_job, club.league, club.manager, wanted)
    )
    return HttpResponse(status=204) if from_htmx(request) else redirect("career_office", slug)


@require_safe
def record(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    own = campaign(club) if club.league.stage != League.Stage.DRAW else None
    context = {
        "league": club.league,
        "club": club,
        "career": History(club),
        "climb": own and history.climb(own),
    }
    return render(request, "careers/record.html", context)


@require_POST
def allow_sackings(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    assert club.manager
    choose(
        request, club.league, "sackings", partial(careers.allow_sackings, club.league, club.manager)
    )
    words = "From now on the board can sack you, and other clubs can come for you."
    return saved(request, words, redirect("career_record", slug))


@require_POST
def adopt_play_offs(request: HttpRequest, slug: str) -> HttpResponse:
    club = _career_club(request, slug)
    choose(request, club.league, "play-offs", partial(play_offs.adopt, club.league, by=club))
    words = "There will be promotion play-offs from next season."
    return saved(request, words, redirect("career_record", slug))


def _act(club: Club, action: str) -> None:
    if action == "watch":
        skipping.watch_round(club.league, by=club)
    elif action == "next_season":
        seasons.play_again(club.league, by=club)
    elif action == "stop" or action in League.Skip.values:
        skipping.skip(club.league, "" if action == "stop" else action, by=club)
    else:
        raise BadInput("action is not one that a career knows.")


def _career_club(request: HttpRequest, slug: str) -> Club:
    league = visible_league(request, slug)
    if not league.allows.office:
        raise Http404
    return own_club(request, league)


def _is_running_on(league: League) -> bool:
    return bool(league.skip) or league.stage == League.Stage.DRAW


def _progress(club: Club) -> dict[str, Any]:
    drawn = club.league.stage != League.Stage.DRAW
    return {"league": club.league, "club": club, "campaign": campaign(club) if drawn else None}


def _stops(league: League) -> list[str]:
    """Why a skip stopped. An offer has a notice of its own, for as long as it awaits an answer."""
    reasons = map(happenings.read, league.stop_reasons)
    return [each.text for each in reasons if not isinstance(each, OfferReceived)]


def _office(club: Club) -> dict[str, Any]:
    own, fixture = campaign(club), orders.open_fixture(club)
    assert own
    summer = news.feed(club).filter(round__season=own.season, kind=News.Kind.SQUAD)
    return {
        "league": club.league,
        "club": club,
        "campaign": own,
        "fixture": fixture,
        "preview": fixture and preview(fixture, club),
        "rival": fixture and Campaign(fixture.opponent_of(club), own.season),
        "injured": club.players.filter(injured_for__gt=0).order_by("injured_for"),
        "bids": club.bids.select_related("player").order_by("pk"),
        "stops": _stops(club.league),
        "summer": summer.order_by("pk"),
        "from_the_board": news.from_the_board(club, own.season),
        "board": opinion(club),
        "sacked": club.tenure and club.tenure.ending == Tenure.Ending.SACKED,
    }
