from datetime import time

import pytest
from django.urls import reverse
from icalendar import Calendar

from leagues.hosting import joining, owning
from leagues.rules.timetable import Timetable

TWO_A_NIGHT = Timetable((1, 4), (time(19, 30),), "Europe/London", rounds=2)


def feed(client, club):
    response = client.get(reverse("club_calendar", args=[club.calendar_token]))
    return Calendar.from_ical(response.content).walk("vevent")


def test_the_calendar_foretells_the_sitting_of_every_round(host, owner, client):
    league = host.league(owner, timetable=TWO_A_NIGHT, public=False)
    club = owner.clubs.get()
    promised = {event["uid"]: event.start for event in feed(client, club)}
    assert len(promised) == 6
    for _ in range(6):
        host.kick_off(league)
        assert {each["uid"]: each.start.date() for each in feed(client, club)} == {
            uid: start.date() for uid, start in promised.items()
        }
        host.step(league)


def test_a_paused_league_promises_no_dates(host, owner, client):
    owning.set_paused(host.league(owner, timetable=TWO_A_NIGHT), True)
    assert feed(client, owner.clubs.get()) == []


@pytest.mark.parametrize(
    "name", ["<img src=x onerror=alert(1)>", "=1+1", "Atlético & Nott'm", "A;B,END:VEVENT"]
)
def test_a_clubs_name_stays_text_in_the_calendar(host, owner, client, name):
    host.league(owner, clubs=2, legs=1, timetable=TWO_A_NIGHT)
    joining.rename(owner.clubs.get(), name)
    [event] = feed(client, owner.clubs.get())
    assert name in str(event["summary"]).split(" v ")


def test_the_feed_closes_when_its_manager_is_removed(host, owner, member, client):
    league = host.league(owner, member, public=False)
    address = reverse("club_calendar", args=[member.clubs.get().calendar_token])
    owning.remove_member(league, member.pk)
    assert client.get(address).status_code == 404
