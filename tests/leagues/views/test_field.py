import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from leagues.hosting import owning
from leagues.matchday import orders
from leagues.models import League, Order
from matches import rooms
from tests.support.leagues import Stage, pyramid

HTMX = {"HX-Request": "true"}


def send_order(client, league, club, **fields):
    fields.setdefault("fixture", orders.open_fixture(club).pk)
    return client.post(reverse("league_order", args=[league.slug]), fields, headers=HTMX)


@pytest.fixture
def league(client, host, owner, member):
    client.force_login(owner)
    return host.league(owner, member, clubs=2)


@pytest.fixture
def club(league, owner):
    return league.clubs.get(manager=owner)


def test_a_choice_is_saved_without_making_the_manager_ready(client, league, club):
    assert send_order(client, league, club, mini_times=4, ready="false").status_code == 204
    assert Order.objects.values_list("mini_times", "ready").get() == (4, False)
    assertContains(client.get(league.get_absolute_url()), 'value="4" checked')


def test_the_ready_button_overrules_the_hidden_field(client, league, club):
    send_order(client, league, club, mini_times=2, ready=["false", "true"], word="abc")
    assert Order.objects.values_list("ready", "word").get() == (True, "abc")


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"mini_times": "many"}, "mini times"),
        ({"mini_times": 6}, "1 to 5"),
        ({"fixture": ""}, "fixture"),
    ],
)
def test_a_bad_order_is_refused_with_its_cause(client, league, club, fields, reason):
    assertContains(send_order(client, league, club, **fields), reason, status_code=400)
    assert not Order.objects.exists()


def test_nobody_gives_orders_for_anothers_club(client, league, club, outsider):
    client.force_login(outsider)
    assert send_order(client, league, club, mini_times=1).status_code == 403


def test_a_rivals_order_changes_nothing_in_the_dugout(client, host, league, member):
    dugout = reverse("league_dugout", args=[league.slug])

    def shown():
        return re.sub(r"<input[^>]*csrf[^>]*>", "", client.get(dugout).text)

    before = shown()
    host.order(league, member, 5)
    assert "Ready" in before
    assert shown() == before


def test_only_orders_that_the_budget_allows_are_offered(client, host, league, owner):
    host.order(league, owner, 4)
    host.kick_off(league)
    page = client.get(league.get_absolute_url())
    assertContains(page, 'id="order-2"')
    assertNotContains(page, 'id="order-3"')


def test_the_season_ends_with_a_champion_and_can_be_played_again(client, host, league):
    host.play_season(league)
    page = client.get(league.get_absolute_url())
    assertContains(page, f"<h2>{league.season.entries.get(place=1).club.name}</h2>", html=True)
    assertContains(page, "Play again")
    client.post(reverse("league_play_again", args=[league.slug]))
    assert host.until(league, Stage.ORDERS).season.number == 2


def test_a_manager_who_lost_his_seat_in_silence_is_offered_it_back(client, host, owner):
    league = host.play_round(host.league(owner), 3)
    client.force_login(owner)
    assertContains(client.get(league.get_absolute_url()), "Take it back")


def test_the_field_opens_on_the_managers_own_division(client, host, owner):
    league = host.league(owner, clubs=pyramid(2, 2))
    client.force_login(owner)
    address = league.get_absolute_url()
    assert client.get(address).context["board"].division == 2
    assert client.get(f"{address}?division=1").context["board"].division == 1
    assert client.get(f"{address}?division=3").status_code == 404


def test_the_page_asks_no_more_of_the_database_in_a_larger_league(client, host, owner):
    client.force_login(owner)

    def queries(clubs):
        league = host.play_round(host.league(owner, clubs=clubs))
        client.get(league.get_absolute_url())
        with CaptureQueriesContext(connection) as captured:
            assert client.get(league.get_absolute_url()).status_code == 200
        return len(captured)

    assert queries(4) == queries(pyramid(8, 8, 8))


def test_a_cup_tie_shows_the_chance_to_go_through_and_takes_no_mini_times(client, host, owner):
    league = host.league(owner, clubs=pyramid(2, 2), public=False)
    while not orders.open_fixture(owner.clubs.get()).is_cup_tie:
        host.play_round(league)
    client.force_login(owner)
    page = client.get(league.get_absolute_url())
    assertContains(page, "to go through")
    assertNotContains(page, 'name="mini_times"')


def test_muting_is_kept_and_can_be_undone(client, league, owner, member):
    client.post(reverse("mute", args=[member.pk]))
    assert client.get(league.get_absolute_url()).context["viewer"]["muted"] == [member.pk]
    client.post(reverse("unmute", args=[member.pk]))
    assert not owner.muted.exists()


def test_the_dugout_is_left_as_it_is_for_the_moment_of_kick_off(client, league):
    dugout = reverse("league_dugout", args=[league.slug])
    assertContains(client.get(dugout), "Ready")
    League.objects.update(stage=Stage.KICK_OFF)
    assert client.get(dugout).status_code == 204


def test_a_manager_is_warned_before_silence_costs_him_his_club(client, host, owner):
    league = host.play_round(host.league(owner))
    client.force_login(owner)
    assertNotContains(client.get(league.get_absolute_url()), "Still there?")
    host.kick_off(league)
    for route in "league", "club_lineup":
        assertContains(client.get(reverse(route, args=[league.slug])), "Still there?")


def test_a_removed_manager_is_told_why_he_has_no_club(client, league, member):
    owning.remove_member(league, member.pk)
    client.force_login(member)
    assertContains(client.get(league.get_absolute_url()), "owner has removed you")
    lineup = client.get(reverse("club_lineup", args=[league.slug]))
    assertContains(lineup, "owner has removed you", status_code=403)


def test_managers_are_told_of_a_league_whose_task_keeps_failing(client, league):
    League.objects.update(failures=1)
    rooms.announce(league.room_id)
    page = client.get(league.get_absolute_url())
    assertContains(page, "Play is held up")
    assertNotContains(page, "Kick-off in")


def test_a_page_from_before_an_upgrade_is_told_to_reload(client, league):
    dugout = reverse("league_dugout", args=[league.slug])
    assert "HX-Refresh" in client.get(dugout, headers=HTMX | {"HX-Target": "dugout"})
    assert "HX-Refresh" not in client.get(dugout, {"bar": 1}, headers=HTMX)


def test_a_redraw_leaves_a_message_for_the_page_that_it_was_meant_for(client, league):
    client.post(reverse("league_pause", args=[league.slug]))
    table = reverse("league_table", args=[league.slug])
    assertNotContains(client.get(table, headers={"FTBL-Tab": "a1"}), "until you resume")
    assertContains(client.get(table), "until you resume")


@pytest.mark.parametrize(
    ("place", "news", "button"),
    [(1, "Level 1 is won", "up to level 2"), (2, "move up to level 2", "Play again at level 1")],
)
def test_the_end_of_a_quick_season_says_what_level_comes_next(
    client, host, owner, place, news, button
):
    league = host.play_season(host.league(owner, clubs=2, legs=1, kind=League.Kind.QUICK))
    league.season.entries.update(place=3 - place)
    league.season.entries.filter(club__manager=owner).update(place=place)
    client.force_login(owner)
    panel = client.get(f"{league.get_absolute_url()}dugout/").content.decode()
    assert news in panel
    assert button in panel
