"""A league's tabs, how its pages follow it, and when it next plays."""

from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from django import template

from ftbl_site import clock
from leagues.access import club_of, owns, why_no_club
from leagues.club import news
from leagues.field.stamps import page_stamp
from leagues.matchday import deadlines
from leagues.models import Entry, League
from leagues.rules.timetable import Timetable
from matches.rooms import own_key

register = template.Library()
register.filter("page_stamp", page_stamp)


@register.simple_tag(takes_context=True)
def league_socket(context: template.Context, league: League, **query: object) -> str:
    if user_id := context["request"].user.pk:
        query["own"] = own_key(league.room_id, user_id)
    return f"/ws/leagues/{league.slug}/?{urlencode(query)}"


@register.inclusion_tag("leagues/nav.html", takes_context=True)
def league_nav(context: template.Context, league: League, here: str = "") -> dict[str, Any]:
    """The pages of a league that this viewer has a use for. `here` is the one to mark."""
    request = context["request"]
    user = request.user
    club = club_of(user, league)
    return {
        "current_path": here or request.path,
        "league": league,
        "club": club,
        "parting": "" if club else why_no_club(user, league),
        "unread": club and news.has_unread(club),
        "is_owner": owns(user, league),
    }


@register.filter
def is_in_season_of(entry: Entry, league: League) -> bool:
    """In an earlier season its club may have been somebody else's, so he is not named there."""
    return entry.season_id == league.season_id


@register.filter
def deadline(league: League) -> datetime | None:
    return deadlines.countdown(league)


@register.filter
def timetable(league: League) -> Timetable | None:
    return Timetable.from_json(league.timetable) if league.timetable else None


@register.filter
def next_sitting(timetable: Timetable) -> datetime:
    return timetable.next_sitting(clock.now())
