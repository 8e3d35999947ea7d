from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.monitoring import charts
from ftbl_site.monitoring.figures import Figures
from leagues.hosting import friendlies, owning
from leagues.models import League
from tests.support.sessions import client_of

DAY = timedelta(days=1)


def writes(client, path):
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return [each["sql"] for each in queries if not each["sql"].startswith("SELECT")]


def visits(history):
    return [(day.new, day.returning) for day in Figures(history).days]


def test_a_person_is_new_once_and_then_returns_once_a_day(clock, make_user):
    clock.move_to(datetime(2030, 1, 1, 23, 50, tzinfo=UTC))
    client = client_of(make_user())
    for minutes in 5, 10, 1, 120, 48 * 60:  # the second is within the hour, but past midnight
        clock.advance(minutes * 60)
        client.get("/rules/")
    assert visits(4) == [(1, 0), (0, 1), (0, 0), (0, 1)]


def test_a_guest_who_signs_in_was_not_new(clock, owner):
    merge(new_guest(), owner)
    assert visits(1) == [(1, 0)]


def test_a_bot_is_not_a_person(clock, make_user):
    make_user(is_bot=True)
    assert visits(1) == [(0, 0)]


def test_only_the_first_request_of_a_day_writes(clock, owner):
    client = client_of(owner)
    clock.advance(DAY)
    assert writes(client, "/rules/")
    assert writes(client, "/rules/") == []


def test_a_forgotten_tab_never_writes(clock, owner):
    client = client_of(owner)
    clock.advance(DAY)
    assert writes(client, reverse("site_notice")) == []


@pytest.mark.parametrize("path", ["/operator/", "/metrics"])
def test_nor_does_reading_the_figures(clock, operator, path):
    assert writes(client_of(operator), path) == []


def test_a_person_is_online_once_and_for_five_minutes(clock, owner):
    for user in owner, owner, None:
        client_of(user).get(reverse("site_notice"))
    clock.advance(300)
    assert Figures().crowd.people == {owner.pk}
    clock.advance(1)
    assert Figures().crowd.people == set()


def test_those_playing_are_online_and_in_play(host, owner, member, outsider):
    host.kick_off(host.league(owner, member))
    host.lobby(outsider)
    for user in owner, outsider:
        client_of(user).get("/rules/")
    assert (len(Figures().crowd.people), Figures().playing) == (2, 1)


def test_a_friendly_counts_as_playing_until_it_ends(clock, owner, member):
    challenge = friendlies.send_challenge(owner)
    friendlies.play(challenge, member, 1)
    clock.advance(friendlies.COUNTDOWN)
    friendlies.kick_off(challenge.friendlies.get().pk)
    client_of(owner).get("/rules/")
    assert (Figures().playing, Figures().live_matches, Figures().today.matches) == (1, (1, 0), 0)
    clock.move_to(challenge.friendlies.get().match.ends_at)
    assert (Figures().playing, Figures().live_matches, Figures().today.matches) == (0, (0, 0), 1)


def test_live_matches_are_told_apart_from_robots(host, owner):
    host.kick_off(host.league(owner, clubs=6))
    assert Figures().live_matches == (1, 2)


def test_a_days_matches_count_once_and_outlive_their_league(host, clock, owner, member):
    clock.move_to(datetime(2030, 1, 1, tzinfo=UTC))
    owning.delete(host.play_season(host.league(owner, member, clubs=4, legs=1)))
    clock.advance(DAY)
    assert [day.matches for day in Figures(2).days] == [5, 0]  # of six, one was between robots


def test_an_overdue_league_is_late_and_then_stuck(host, clock, owner):
    clock.move_to(host.league(owner).due_at)
    seen = []
    for seconds in 10, 1, 290:
        clock.advance(seconds)
        seen.append((Figures().late, Figures().stuck))
    assert seen == [(0, 0), (1, 0), (0, 1)]


def test_the_page_names_a_failing_league_and_the_cause(host, clock, owner, operator):
    clock.move_to(host.league(owner).due_at)
    League.objects.update(failures=2, last_failure="KeyError: 'ball'")
    page = client_of(operator).get("/operator/").text
    assert all(each in page for each in ("1 stuck league", "Sunday League", "KeyError"))


def test_failed_notices_count_for_a_day(clock, owner):
    mailbox = owner.recipients.create(transport="mail")
    for key in "ab":
        clock.advance(DAY)
        mailbox.notices.create(key=key, message={}, expires_at=clock.now(), state="failed")
    assert Figures().notices == {"waiting": 0, "sent": 0, "failed": 1}


def test_the_disk_is_measured_though_the_data_folder_was_never_made(settings, tmp_path):
    settings.FTBL_DATA_DIR = tmp_path / "not" / "yet"
    assert 0 < Figures().disk.free <= Figures().disk.total


@pytest.mark.parametrize(("most", "top"), [(0, 2), (3, 4), (10, 10), (124, 160), (801, 1000)])
def test_a_chart_ends_on_a_round_number(most, top):
    assert charts.round_top(most) == top


def test_a_charts_series_stand_on_one_another():
    (column,) = charts.stacked({"today": {"returning": 2, "new": 1}}).columns
    assert [(block.y, block.height) for block in column.blocks] == [(50, 50), (25, 25)]
