"""The ways in: the home page, Play now, Watch, and the lists of leagues."""

from itertools import islice

from django.conf import settings
from django.core.paginator import Paginator
from django.db.models import Count, Prefetch, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from ftbl_site import clock
from ftbl_site.accounts.guests import ensure_user
from ftbl_site.server.admission import entrance
from ftbl_site.web.pages import from_htmx
from ftbl_site.web.repeats import once
from leagues.forms import cleaned
from leagues.forms.rules import PlayNowForm
from leagues.hosting import quickplay
from leagues.hosting.exhibitions import exhibition
from leagues.models import Club, League
from leagues.reports.missed import missed
from leagues.rules.formats import FORMATS
from matches import reveal
from matches.engine.setups import Format
from matches.models import Match

CLUBS_AT_HOME = 3
CRESTS_A_CARD = 10
LEAGUES_A_PAGE = 24


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    clubs = list(_own_clubs(request))
    context = {
        "clubs": clubs[:CLUBS_AT_HOME],
        "absences": list(islice(filter(None, map(missed, clubs)), CLUBS_AT_HOME)),
        "exhibition": exhibition(Format.WHEEL),
        "has_exhibitions": settings.FTBL_EXHIBITIONS,
        "captain": _latest_captain(),
    }
    return render(request, "home/home.html", context)


@require_POST
@entrance
def play_now(request: HttpRequest) -> HttpResponse:
    wanted = cleaned(PlayNowForm(request.POST))
    user = ensure_user(request)
    return redirect(once(request, lambda: quickplay.play_now(user, **wanted).get_absolute_url()))


@require_safe
def watch(request: HttpRequest) -> HttpResponse:
    """In a new site's first second there is no exhibition yet, and pages ask again with htmx."""
    wanted = request.GET.get("format", "")
    league = exhibition(wanted if wanted in FORMATS else Format.WHEEL)
    if from_htmx(request):
        return HttpResponseClientRefresh() if league else HttpResponse(status=204)
    if league:
        return redirect(league)
    return render(request, "home/watch.html", {"has_exhibitions": settings.FTBL_EXHIBITIONS})


@require_safe
def my_clubs(request: HttpRequest) -> HttpResponse:
    user, followed = request.user, _counted().none()
    if user.is_authenticated:
        followed = _counted().filter(room__members=user).exclude(clubs__manager=user)
    context = {"clubs": _own_clubs(request), "followed": followed}
    return render(request, "home/my_clubs.html", context)


@require_safe
def league_list(request: HttpRequest) -> HttpResponse:
    public = _counted().filter(room__public=True)
    # Finished Play now leagues are kept for weeks, and would bury the rest.
    under_way = Q(people__gt=0, admits_bots=False) & ~Q(stage=League.Stage.FINISHED)
    playable = public.filter(Q(kind=League.Kind.HOSTED) | under_way)
    context = {
        "page": Paginator(playable, LEAGUES_A_PAGE).get_page(request.GET.get("page")),
        "exhibitions": public.filter(kind=League.Kind.EXHIBITION).order_by("pk"),
    }
    return render(request, "home/leagues.html", context)


def _counted() -> QuerySet[League]:
    leagues = League.objects.annotate(size=Count("clubs"), people=Count("clubs__manager"))
    crests = Prefetch("clubs", Club.objects.order_by("pk")[:CRESTS_A_CARD], to_attr="first_clubs")
    return leagues.select_related("season").prefetch_related(crests).order_by("-pk")


def _own_clubs(request: HttpRequest) -> QuerySet[Club]:
    if not request.user.is_authenticated:
        return Club.objects.none()
    clubs = Club.objects.filter(manager=request.user).select_related("league__season", "tenure")
    return clubs.order_by("-tenure__began_at")


def _latest_captain() -> Match | None:
    """Only among finished matches: naming one in play would foretell its Captain."""
    shown = Match.objects.filter(reveal.finished(clock.now()), room__public=True, has_captain=True)
    return shown.only("home", "away").order_by("-ends_at").first()
