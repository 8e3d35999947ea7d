"""A league's tabs, and when it next plays."""

from datetime import datetime
from typing import Any

from django import template

from ftbl_site import clock
from leagues.access import club_of, owns
from leagues.club import news
from leagues.matchday import deadlines
from leagues.models import League
from leagues.rules.timetable import Timetable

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
        "unread": club and news.feed(club).filter(read=False).exists(),
        "is_owner": owns(user, league),
    }


@register.filter
def deadline(league: League) -> datetime | None:
    return deadlines.countdown(league)


@register.filter
def timetable(league: League) -> Timetable | None:
    return Timetable.from_json(league.timetable) if league.timetable else None


@register.filter
def next_sitting(timetable: Timetable) -> datetime:
    return timetable.next_sitting(clock.now())
