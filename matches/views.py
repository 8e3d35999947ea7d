from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.accounts.models import User
from ftbl_site.server.admission import urgent
from ftbl_site.web.cards import card_response
from ftbl_site.web.limits import counted_apart
from ftbl_site.web.repeats import once
from matches import calling, chat, choices, reveal, spells
from matches.cards import match_card
from matches.engine.verify import weather_names
from matches.forms import decision_in
from matches.models import Match
from matches.rooms import visible_match, visible_room


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    """Live while it lasts, then its replay."""
    match = visible_match(match_id, request.user)
    spells.catch_up([match])
    context = {
        "match": reveal.document(match),
        "kick_off": match.kicked_off_at,
        "room_path": match.room.path,
        "is_public": match.room.public,
    }
    if _has_card(match) and "replay" not in request.GET:
        context["card"] = reverse("match_card", args=[match.pk])
    return render(request, "matches/match.html", context)


@require_safe
def card(request: HttpRequest, match_id: int) -> HttpResponse:
    match = visible_match(match_id, request.user)
    if not _has_card(match):
        raise Http404("Only a finished public match has a card.")
    return card_response(request, lambda: match_card(reveal.document(match)))


@require_safe
@never_cache
def check(request: HttpRequest, match_id: int) -> HttpResponse:
    """Hand the browser the public document. All of the checking happens there."""
    match = visible_match(match_id, request.user)
    spells.catch_up([match])
    context = {"match": reveal.document(match), "weathers": weather_names()}
    return render(request, "matches/check.html", context)


@require_safe
@never_cache
def own_calls(request: HttpRequest, match_id: int) -> HttpResponse:
    return JsonResponse(calling.own(visible_match(match_id, request.user), request.user.pk))


@urgent
@counted_apart("calls")
@require_POST
def call(request: HttpRequest, match_id: int, spell: int) -> HttpResponse:
    match = visible_match(match_id, request.user)
    said, chosen_at = decision_in(request.POST), choices.chosen_at(request)
    if not isinstance(request.user, User):
        raise PermissionDenied("You are signed out. Sign in again to make your calls.")
    calling.decide(match, request.user, spell, said, chosen_at)
    return JsonResponse(calling.own(match, request.user.pk))


@require_POST
def say(request: HttpRequest, room_id: int) -> HttpResponse:
    room = visible_room(room_id, request.user)
    # Checked first, so that a refused line makes no guest.
    text = chat.clean(request.POST.get("text", ""))
    author = ensure_user(request)
    once(request, lambda: chat.say(room, author, text).pk)
    # The line comes back over the socket. A new guest needs his id to know it for his own.
    return HttpResponse(status=204, headers={"Chat-Author": author.pk})


def _has_card(match: Match) -> bool:
    return match.room.public and reveal.status(match) is reveal.Status.FINISHED
