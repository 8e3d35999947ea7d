"""A club's season by date, and its calendar feed."""

from datetime import datetime, timedelta
from itertools import zip_longest
from typing import NamedTuple

from icalendar import Calendar, Event, Timezone, TimezoneStandard, vDuration, vText

from ftbl_site import clock
from leagues.models import Club, Fixture, League, Round

APPOINTMENT = timedelta(minutes=15)
REFRESH = timedelta(hours=1)


class Appointment(NamedTuple):
    fixture: Fixture
    at: datetime | None  # known ahead of time only in a Scheduled league that is not paused


def planned_kick_offs(league: League) -> dict[int, datetime]:
    """By round id, when each round still to come will be played, if the league's pace can say."""
    if league.paused or league.due_at is None:
        return {}
    ahead = Round.objects.filter(season=league.season_id, kicked_off_at=None)
    times = league.pace_rules.planned_kick_offs(league, league.stage != League.Stage.ORDERS)
    return dict(zip(ahead.values_list("pk", flat=True), times, strict=False))


def appointments(club: Club) -> list[Appointment]:
    league, planned = club.league, planned_kick_offs(club.league)
    fixtures = Fixture.objects.of(club).filter(round__season=league.season_id)
    return [
        Appointment(fixture, fixture.round.kicked_off_at or planned.get(fixture.round_id))
        for fixture in fixtures.select_related(
            "competition", "round", "home__manager", "away__manager"
        ).order_by("round__number")
    ]


def calendar_feed(club: Club, league_url: str) -> bytes:
    """Scores are left out: a calendar should not spoil a replay."""
    calendar = Calendar()
    calendar.add("prodid", "-//FTBL//Fixtures//EN")
    calendar.add("version", "2.0")
    for heading in "name", "x-wr-calname":
        calendar.add(heading, vText(f"{club.name} in {club.league.name}"))
    calendar.add("refresh-interval", REFRESH, {"VALUE": "DURATION"})
    calendar.add("x-published-ttl", vDuration(REFRESH))  # the name that Outlook knows it by
    calendar.add_component(_utc())
    dated = [(fixture, at) for fixture, at in appointments(club) if at]
    for (fixture, at), following in zip_longest(dated, [at for _, at in dated[1:]]):
        event = Event()
        event.add("uid", f"{club.league.slug}-fixture-{fixture.pk}")
        event.add("dtstamp", clock.now())
        event.add("dtstart", at)
        event.add("duration", min(APPOINTMENT, following - at) if following else APPOINTMENT)
        event.add("summary", str(fixture))
        event.add("description", f"{club.league.name}, {fixture.round_name}")
        event.add("url", league_url)
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _utc() -> Timezone:
    """A calendar must hold at least one component (RFC 5545, 3.6), even with no match dated."""
    always = TimezoneStandard()
    always.add("dtstart", datetime.fromisoformat("1970-01-01"))
    always.add("tzoffsetfrom", timedelta(0))
    always.add("tzoffsetto", timedelta(0))
    zone = Timezone()
    zone.add("tzid", "UTC")
    zone.add_component(always)
    return zone
