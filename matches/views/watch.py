"""A match's own page: live while it lasts, then its replay."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from matches import reveal
from matches.rooms import visible_match


@require_safe
@never_cache
def match_page(request: HttpRequest, match_id: int) -> HttpResponse:
    match = visible_match(match_id, request.user)
    context = {
        "match": reveal.document(match),
        "kick_off": match.kicked_off_at,
        "room_path": match.room.path,
    }
    return render(request, "matches/match.html", context)
