"""The server's half of static/js/live/choices.js, which sends a choice until it is answered."""

from collections.abc import Callable

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django_htmx.http import HttpResponseClientRefresh

from ftbl_site.refusals import BadInput
from ftbl_site.web.pages import from_htmx
from leagues.models import League
from matches import choices, rooms
from matches.models import LatestChoice


@transaction.atomic
def choose(request: HttpRequest, league: League, subject: str, write: Callable[[], object]) -> None:
    """Make a write unless it is a repeat or has been overtaken, and tell the user's other tabs."""
    user_id, tab = request.user.pk, tab_of(request)
    assert user_id, "the view has checked who is choosing"
    if chosen_at := choices.chosen_at(request):
        League.objects.lock(league.pk)
        if not choices.admit(league.room_id, user_id, subject, tab, chosen_at):
            return
    write()
    tell_own_tabs(request, league)


def saved(request: HttpRequest, news: str, onward: HttpResponse) -> HttpResponse:
    """A page that redraws itself needs only the news. Any other is sent `onward` with it."""
    if tab_of(request):
        return HttpResponse(news, content_type="text/plain; charset=utf-8")
    messages.success(request, news)
    return HttpResponseClientRefresh() if from_htmx(request) else onward


def tell_own_tabs(request: HttpRequest, league: League) -> None:
    """After any change that only this user's pages show."""
    if request.user.pk:
        rooms.announce_to(league.room_id, request.user.pk, tab_of(request))


def tab_of(request: HttpRequest) -> str:
    """The name that an open page gives itself, in all that its scripts send."""
    tab = request.headers.get("FTBL-Tab", "")
    if tab and not (tab.isalnum() and len(tab) <= LatestChoice.TAB_LENGTH):
        raise BadInput(f"FTBL-Tab must be at most {LatestChoice.TAB_LENGTH} letters and digits.")
    return tab
