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


def raw_feed(client, club):
    return client.get(reverse("club_calendar", args=[club.calendar_token])).text


def test_each_round_of_a_sitting_has_a_time_of_its_own(host, owner, client):
    host.league(owner, timetable=TWO_A_NIGHT)
    first, second, *_ = feed(client, owner.clubs.get())
    assert first.start < first.end == second.start


def test_a_calendar_with_no_dates_still_has_a_component(host, owner, client):
    host.league(owner)
    assert Calendar.from_ical(raw_feed(client, owner.clubs.get())).subcomponents


def test_the_calendars_name_is_escaped(host, owner, client):
    host.league(owner, name="Pie, Mash")
    names = [each for each in raw_feed(client, owner.clubs.get()).splitlines() if "Mash" in each]
    assert [line.endswith("Pie\\, Mash") for line in names] == [True, True]


def test_the_calendar_says_how_often_to_look_again(host, owner, client):
    host.league(owner)
    assert "X-PUBLISHED-TTL:PT1H" in raw_feed(client, owner.clubs.get())
