"""The owner's buttons for his league's chat channel."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.web.repeats import once
from leagues.access import owned_league
from leagues.forms import cleaned
from leagues.forms.webhooks import WebhookForm
from leagues.models import League
from leagues.notices import webhooks
from leagues.views.choices import saved, tell_own_tabs


@require_POST
def connect(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    given = cleaned(WebhookForm(request.POST))
    _once(request, partial(webhooks.connect, league, ensure_user(request), **given))
    return _done(request, league, "A test post is on its way." if given["address"] else "Saved.")


@require_POST
def send_test(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    _once(request, partial(webhooks.send_test, league, ensure_user(request)))
    return _done(request, league, "A test post is on its way.")


@require_POST
def disconnect(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    webhooks.disconnect(league, ensure_user(request))
    return _done(request, league, "The channel will hear no more.")


def _once(request: HttpRequest, write: Callable[[], None]) -> None:
    """A double tap must not post twice to the channel."""

    def make() -> str:
        write()
        return ""

    once(request, make)


def _done(request: HttpRequest, league: League, news: str) -> HttpResponse:
    tell_own_tabs(request, league)
    return saved(request, news, redirect("league_settings", league.slug))
