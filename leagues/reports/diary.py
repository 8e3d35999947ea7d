"""A club's season by date, and its calendar feed."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, repeat
from typing import NamedTuple

from icalendar import Calendar, Event

from ftbl_site import clock
from leagues.models import Club, Fixture, League, Round
from leagues.rules.timetable import Timetable

APPOINTMENT = timedelta(minutes=15)


class Appointment(NamedTuple):
    fixture: Fixture
    at: datetime | None  # unknown ahead of time in a Live or a paused league


def planned_kick_offs(league: League) -> dict[int, datetime]:
    """By round id, when each round still to come will be played, if the league has a timetable."""
    ahead = Round.objects.filter(season=league.season_id, kicked_off_at=None)
    return dict(zip(ahead.values_list("pk", flat=True), _sittings(league), strict=False))


def appointments(club: Club) -> list[Appointment]:
    league, planned = club.league, planned_kick_offs(club.league)
    fixtures = Fixture.objects.of(club).filter(round__season=league.season_id)
    return [
        Appointment(fixture, fixture.round.kicked_off_at or planned.get(fixture.round_id))
        for fixture in fixtures.select_related("round", "home__manager", "away__manager").order_by(
            "round__number"
        )
    ]


def calendar_feed(club: Club, league_url: str) -> bytes:
    """Scores are left out: a calendar should not spoil a replay."""
    calendar = Calendar()
    calendar.add("prodid", "-//FTBL//Fixtures//EN")
    calendar.add("version", "2.0")
    calendar.add("name", f"{club.name} in {club.league.name}")
    calendar.add("x-wr-calname", calendar["name"])
    calendar.add("refresh-interval", timedelta(hours=1), {"VALUE": "DURATION"})
    for fixture, at in appointments(club):
        if at:
            event = Event()
            event.add("uid", f"{club.league.slug}-fixture-{fixture.pk}")
            event.add("dtstamp", clock.now())
            event.add("dtstart", at)
            event.add("duration", APPOINTMENT)
            event.add("summary", str(fixture))
            event.add("description", f"{club.league.name}, {fixture.round.name}")
            event.add("url", league_url)
            calendar.add_component(event)
    return bytes(calendar.to_ical())


def _sittings(league: League) -> Iterator[datetime]:
    """The start of the sitting of each round still to kick off."""
    if league.timetable is None or league.paused or league.due_at is None:
        return iter(())
    timetable = Timetable.from_json(league.timetable)
    # Not the deadline: during a round, that is its secret last whistle.
    under_way = repeat(league.stage_since, league.sitting_rounds_left)
    later = (repeat(each, timetable.rounds) for each in timetable.sittings(league.stage_since))
    return chain(under_way, chain.from_iterable(later))
