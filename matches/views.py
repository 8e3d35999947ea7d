from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from ftbl_site.accounts.guests import ensure_user
from ftbl_site.web.repeats import once
from matches import chat, reveal
from matches.engine.verify import weather_names
from matches.rooms import visible_match, visible_room


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    """Live while it lasts, then its replay."""
    match = visible_match(match_id, request.user)
    context = {
        "match": reveal.document(match),
        "kick_off": match.kicked_off_at,
        "room_path": match.room.path,
    }
    return render(request, "matches/match.html", context)


@require_safe
@never_cache
def check(request: HttpRequest, match_id: int) -> HttpResponse:
    """Hand the browser the public document. All of the checking happens there."""
    match = reveal.document(visible_match(match_id, request.user))
    return render(request, "matches/check.html", {"match": match, "weathers": weather_names()})


@require_POST
def say(request: HttpRequest, room_id: int) -> HttpResponse:
    room = visible_room(room_id, request.user)
    # Checked first, so that a refused line makes no guest.
    text = chat.clean(request.POST.get("text", ""))
    author = ensure_user(request)
    once(request, lambda: chat.say(room, author, text).pk)
    # The line comes back over the socket. A new guest needs his id to know it for his own.
    return HttpResponse(status=204, headers={"Chat-Author": author.pk})
