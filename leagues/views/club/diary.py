from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.web.pages import form_page
from leagues.access import own_club, visible_league
from leagues.forms import cleaned
from leagues.forms.orders import StandingOrderForm
from leagues.forms.rules import StandingPlanForm
from leagues.matchday import orders
from leagues.models import Club
from leagues.reports.cup_runs import cup_run
from leagues.reports.diary import appointments, calendar_feed
from leagues.views.choices import choose, saved


@form_page
def diary(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club = own_club(request, league)
    posted = request.POST if request.method == "POST" else None
    form = StandingOrderForm(posted, initial={"mini_times": club.standing_order or ""})
    if form.is_valid():
        write = partial(orders.set_standing_order, club, form.cleaned_data["mini_times"])
        choose(request, league, "standing order", write)
        return saved(request, "Your standing order is saved.", redirect("club_diary", slug))
    feed = request.build_absolute_uri(reverse("club_calendar", args=[club.calendar_token]))
    context = {
        "league": league,
        "club": club,
        "form": form,
        "plan": StandingPlanForm(initial=_favourites(club)),
        "orders_spins": league.format_rules.mini_times_a_match and not league.shape_rules.knockout,
        "feed": feed,
        "subscription": f"webcal://{feed.partition('://')[2]}",
        "ahead": [each for each in appointments(club) if not each.fixture.is_settled],
        "cup_run": cup_run(club),
    }
    return render(request, "club/diary.html", context, status=400 if form.errors else 200)


@require_POST
def standing_plan(request: HttpRequest, slug: str) -> HttpResponse:
    league = visible_league(request, slug)
    club, favourites = own_club(request, league), cleaned(StandingPlanForm(request.POST))
    choose(request, league, "standing plan", partial(orders.set_standing_plan, club, favourites))
    return saved(request, "Your standing plan is saved.", redirect("club_diary", slug))


@require_safe
def calendar(request: HttpRequest, token: str) -> HttpResponse:
    """Calendar programs cannot sign in, so the address is the key. It changes with the manager."""
    club = get_object_or_404(Club.objects.select_related("league"), tenure__calendar_token=token)
    feed = calendar_feed(club, request.build_absolute_uri(club.league.get_absolute_url()))
    return HttpResponse(feed, content_type="text/calendar; charset=utf-8")


def _favourites(club: Club) -> dict[str, str]:
    assert club.tenure
    return dict.fromkeys(StandingPlanForm.base_fields, "") | dict(club.tenure.standing_plan)
