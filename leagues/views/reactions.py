"""Sending a reaction."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_POST

from ftbl_site.web.limits import counted_apart
from leagues.access import visible_league
from leagues.reports.people import names_in
from matches import reactions


@counted_apart("reactions")
@require_POST
def react(request: HttpRequest, slug: str) -> HttpResponse:
    """It is signed only among invited people, since a name that floats by cannot be muted."""
    league, user_id = visible_league(request, slug), request.user.pk
    name = names_in(league, [user_id])[user_id] if user_id and not league.room.public else ""
    reactions.react(league.room_id, request.POST.get("reaction", ""), name)
    return HttpResponse(status=204)
