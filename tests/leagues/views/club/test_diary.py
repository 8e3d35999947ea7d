from datetime import time

import pytest
from django.urls import reverse

from leagues.hosting import owning
from leagues.models import League
from leagues.reports import diary
from leagues.rules.timetable import Timetable

FRIDAYS = Timetable((4,), (time(16),), "UTC")


def test_a_standing_order_is_played_for_a_manager_who_is_away(host, owner, client):
    league = host.league(owner, timetable=FRIDAYS)
    client.force_login(owner)
    client.post(reverse("club_diary", args=[league.slug]), {"mini_times": 5})
    host.kick_off(league)
    club = owner.clubs.get()
    fixture = diary.appointments(club)[0].fixture
    assert fixture.match.setup[f"{fixture.side_of(club)}_order"] == 5


def test_a_standing_order_out_of_range_is_refused(host, owner, client):
    league = host.league(owner)
    client.force_login(owner)
    assert (
        client.post(reverse("club_diary", args=[league.slug]), {"mini_times": 6}).status_code == 400
    )
    assert owner.clubs.get().standing_order is None


def test_the_diary_counts_down_to_the_next_match_unless_paused(host, owner, client):
    league = host.league(owner, timetable=FRIDAYS)
    client.force_login(owner)
    address = reverse("club_diary", args=[league.slug])
    assert f'datetime="{league.due_at.isoformat()}" data-countdown' in client.get(address).text
    owning.set_paused(league, True)
    assert "data-countdown" not in client.get(address).text


@pytest.mark.parametrize(
    ("kind", "offered"), [(League.Kind.HOSTED, True), (League.Kind.CAREER, False)]
)
def test_a_calendar_is_offered_except_in_a_career(host, owner, client, kind, offered):
    league = host.league(owner, kind=kind)
    client.force_login(owner)
    page = client.get(reverse("club_diary", args=[league.slug])).text
    assert ("Add to my calendar" in page) == offered
