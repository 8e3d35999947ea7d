from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from matches import reveal
from matches.rooms import visible_match


@require_safe
def check(request: HttpRequest, match_id: int) -> HttpResponse:
    """Hand the browser the public document. All of the checking happens there."""
    match = reveal.document(visible_match(match_id, request.user))
    return render(request, "matches/check.html", {"match": match})
