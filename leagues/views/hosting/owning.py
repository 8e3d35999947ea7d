"""Starting a league, and its owner's settings. Each button posts to a route of its own."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.models import User
from leagues.access import owned_league
from leagues.forms import cleaned
from leagues.forms.pace import PaceForm
from leagues.forms.rules import CallTimeForm
from leagues.forms.webhooks import WebhookForm
from leagues.hosting import founding, owning
from leagues.models import League, Webhook
from leagues.notices.audience import has_notices
from leagues.reports.orders import have_ordered, yet_to_order
from leagues.rules.paces import PACES
from leagues.views.choices import saved
from leagues.views.hosting.seats import invite_link
from matches import chat


@require_POST
def start(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    founding.start(league, by=_actor(request))
    return redirect(league)


@require_safe
def settings(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    return _page(request, league, PaceForm.showing(league))


@require_POST
def change_pace(request: HttpRequest, slug: str) -> HttpResponse:
    league, form = owned_league(request, slug), PaceForm(request.POST)
    if not form.is_valid():
        return _page(request, league, form, status=400)
    pace = form.cleaned_data["pace"]
    owning.set_pace(league, pace, form.timetable, by=_actor(request))
    return _done(request, slug, f"From now on: {form.timetable or PACES[pace].label}.")


@require_POST
def change_call_time(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    seconds = cleaned(CallTimeForm(request.POST))["call_seconds"]
    owning.set_call_seconds(league, seconds, by=_actor(request))
    return _done(request, slug, f"From the next kick-off, each call has {seconds} seconds.")


@require_POST
def admit_bots(request: HttpRequest, slug: str) -> HttpResponse:
    admits = "admit" in request.POST
    owning.set_admits_bots(owned_league(request, slug), admits, by=_actor(request))
    return _done(request, slug, "Bots may take clubs." if admits else "The league is people only.")


@require_POST
def pause(request: HttpRequest, slug: str) -> HttpResponse:
    owning.set_paused(owned_league(request, slug), True, by=_actor(request))
    return _done(request, slug, "Paused. No round kicks off until you resume.")


@require_POST
def resume(request: HttpRequest, slug: str) -> HttpResponse:
    owning.set_paused(owned_league(request, slug), False, by=_actor(request))
    return _done(request, slug, "The league is running again.")


@require_POST
def renew_invite(request: HttpRequest, slug: str) -> HttpResponse:
    owning.renew_invite(owned_league(request, slug), by=_actor(request))
    return _done(request, slug, "The invite link is new. The old one no longer works.")


@require_POST
def remove_member(request: HttpRequest, slug: str, user_id: int) -> HttpResponse:
    owning.remove_member(owned_league(request, slug), user_id, by=_actor(request))
    return _done(request, slug, "Removed. Renew the invite link if they should not have it.")


@require_POST
def delete_chat_line(request: HttpRequest, slug: str, line_id: int) -> HttpResponse:
    owning.delete_chat_line(owned_league(request, slug), line_id, by=_actor(request))
    return _done(request, slug, "The line is gone.")


@require_POST
def hand_over(request: HttpRequest, slug: str, user_id: int) -> HttpResponse:
    league = owned_league(request, slug)
    heir = owning.hand_over(league, user_id, by=_actor(request))
    messages.success(request, f"{heir.name} now owns {league.name}.")
    return redirect(league)


@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    league = owned_league(request, slug)
    owning.delete(league, by=_actor(request))
    messages.success(request, f"{league.name} has been deleted.")
    return redirect("my_clubs")


def _actor(request: HttpRequest) -> User:
    assert isinstance(request.user, User)
    return request.user


def _done(request: HttpRequest, slug: str, news: str) -> HttpResponse:
    return saved(request, news, redirect("league_settings", slug))


def _page(request: HttpRequest, league: League, form: PaceForm, status: int = 200) -> HttpResponse:
    clubs = {club.manager_id: club for club in league.clubs.exclude(manager=None)}
    context = {
        "league": league,
        "form": form,
        "call_time": CallTimeForm(initial={"call_seconds": league.call_seconds}),
        "invite": invite_link(request, league),
        "members": [(each, clubs.get(each.pk)) for each in league.room.members.order_by("name")],
        "chat": chat.latest(league.room_id)[::-1],
    }
    if league.stage == League.Stage.ORDERS and league.between_sittings:
        context |= {"ordered": have_ordered(league), "unordered": yet_to_order(league)}
    if has_notices(league):
        webhook = Webhook.objects.filter(league=league).first()
        context |= {"webhook": webhook, "webhook_form": WebhookForm.showing(webhook)}
    return render(request, "hosting/settings.html", context, status=status)
