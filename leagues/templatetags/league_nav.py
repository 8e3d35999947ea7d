from datetime import datetime
from typing import Any

from django import template

from leagues.access import club_of, owns
from leagues.club import news
from leagues.matchday import deadlines
from leagues.models import League

register = template.Library()


@register.inclusion_tag("leagues/nav.html", takes_context=True)
def league_nav(context: template.Context, league: League) -> dict[str, Any]:
    """The pages of a league that this viewer has a use for."""
    request = context["request"]
    user = request.user
    club = club_of(user, league)
    return {
        "request": request,
        "league": league,
        "club": club,
        "unread": club and league.management and news.feed(club).filter(read=False).exists(),
        "is_owner": owns(user, league),
    }


@register.filter
def deadline(league: League) -> datetime | None:
    return deadlines.countdown(league)
