"""The Build page, and the bank."""

from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from leagues.access import own_club, visible_league
from leagues.club import academy, bank, facilities, projects, training, transfers
from leagues.forms import cleaned
from leagues.forms.building import FocusForm, LoanForm, ProspectForm, WorksForm
from leagues.models import Club
from leagues.reports import building as plans
from leagues.rules import money, squads, youth
from leagues.rules import training as training_rules
from leagues.rules.happenings.building import Built
from leagues.rules.players import POSITIONS
from leagues.views.choices import choose, saved


@require_safe
def build(request: HttpRequest, slug: str) -> HttpResponse:
    club = _club(request, slug)
    projects.check_open(club.league)
    free, squad = transfers.free_cash(club), club.players.footballers()
    context = {
        "league": club.league,
        "club": club,
        "free": free,
        "focuses": plans.focuses(squad),
        "matches": plans.MATCHES_SHOWN,
        "gains": plans.chances_of_a_star(),
        "training_cost": training_rules.cost(club.division),
        "training_paused": club.training and not training.focus_in_force(club),
        "facilities": plans.works(club, free),
        "intake": [(each, plans.as_footballer(each)) for each in academy.waiting(club)],
        "places": academy.places_left(club),
        "open_for": youth.OPEN_FOR,
        "depth": [f"{len(squads.ranked(squad, each))} {each}s" for each in POSITIONS],
        "graduates": academy.growing(club).select_related("player").order_by("-pk"),
    }
    return render(request, "club/build.html", context)


@require_POST
def focus(request: HttpRequest, slug: str) -> HttpResponse:
    club, chosen = _club(request, slug), cleaned(FocusForm(request.POST))["focus"]
    choose(request, club.league, "training", partial(training.set_focus, club, chosen))
    return saved(request, "Your training focus is saved.", redirect("club_build", slug))


@require_POST
def works(request: HttpRequest, slug: str) -> HttpResponse:
    club, wanted = _club(request, slug), cleaned(WorksForm(request.POST))
    facility, level = wanted["facility"], wanted["to_level"]
    choose(request, club.league, facility, partial(facilities.build, club, facility, level))
    return saved(request, Built(facility, level).text, redirect("club_build", slug))


@require_POST
def sign(request: HttpRequest, slug: str) -> HttpResponse:
    club, boy = _club(request, slug), cleaned(ProspectForm(request.POST))["prospect"]
    choose(request, club.league, f"prospect {boy}", partial(academy.sign, club, boy))
    return saved(request, "He has joined your squad.", redirect("club_build", slug))


@require_POST
def send_home(request: HttpRequest, slug: str) -> HttpResponse:
    club = _club(request, slug)
    choose(request, club.league, "intake", partial(academy.send_home, club))
    return saved(request, "The rest of the intake have gone home.", redirect("club_build", slug))


@require_POST
def loan(request: HttpRequest, slug: str) -> HttpResponse:
    club, owed = _club(request, slug), cleaned(LoanForm(request.POST))["owed"]
    choose(request, club.league, "loan", partial(bank.set_loan, club, owed))
    text = f"The club owes the bank {money.written(owed) if owed else 'nothing'}."
    return saved(request, text, redirect("club_finances", slug))


def _club(request: HttpRequest, slug: str) -> Club:
    return own_club(request, visible_league(request, slug))
