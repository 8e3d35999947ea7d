from datetime import datetime
from typing import Any

from django import template

from leagues import deadlines
from leagues.access import club_of
from leagues.models import League

register = template.Library()


@register.inclusion_tag("leagues/nav.html", takes_context=True)
def league_nav(context: template.Context, league: League) -> dict[str, Any]:
    """The pages of a league that this viewer has a use for."""
    request = context["request"]
    user = request.user
    return {
        "request": request,
        "league": league,
        "club": club_of(user, league),
        "is_owner": user.is_authenticated and league.owner_id == user.pk,
    }


@register.filter
def deadline(league: League) -> datetime | None:
    return deadlines.countdown(league)
