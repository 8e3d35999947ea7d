from datetime import time

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from leagues.rules.timetable import Timetable


def at(route, league):
    return reverse(route, args=[league.invite_token if route == "league_invite" else league.slug])


def test_an_invite_seats_a_stranger_in_a_private_league(client, host, owner):
    league = host.lobby(owner, public=False)
    assert client.get(at("league", league)).status_code == 404
    assertContains(client.get(at("league_invite", league)), "Olive invites you")
    assert league.clubs.exclude(manager=None).count() == 1
    assertRedirects(client.post(at("league_invite", league)), at("league", league))
    assert league.clubs.exclude(manager=None).count() == 2


def test_a_full_leagues_invite_offers_watching(client, host, owner, member):
    league = host.league(owner, member, clubs=2, public=False)
    assertNotContains(client.get(at("league_invite", league)), "Take a club")
    assert client.post(at("league_invite", league)).status_code == 409
    assertRedirects(client.post(at("league_invite", league), {"watch": ""}), at("league", league))


@pytest.mark.parametrize("route", ["league", "league_managers"])
def test_only_managers_are_shown_the_invite_link(client, host, owner, route):
    league = host.lobby(owner)
    assertNotContains(client.get(at(route, league)), league.invite_token)
    client.force_login(owner)
    assertContains(client.get(at(route, league)), league.invite_token)


def test_a_visitor_takes_the_club_he_picks(client, host, owner, member):
    league = host.league(owner)
    wanted = league.clubs.filter(manager=None).last()
    client.force_login(member)
    client.post(at("league_join", league), {"club": wanted.pk})
    assert member.clubs.get() == wanted


@pytest.mark.parametrize(
    ("club", "status"), [("x", 400), ("9" * 5000, 400), ("-1", 409), ("0", 409)]
)
def test_a_club_that_is_not_there_is_refused(client, host, owner, club, status):
    league = host.lobby(owner)
    assertContains(
        client.post(at("league_join", league), {"club": club}), "club", status_code=status
    )
    assert league.clubs.exclude(manager=None).count() == 1


def test_a_name_that_is_taken_is_refused_without_leaving_the_lobby(client, host, owner):
    league = host.lobby(owner)
    taken = league.clubs.filter(manager=None).first().name.upper()
    client.force_login(owner)
    response = client.post(
        at("league_rename", league), {"name": taken}, headers={"HX-Request": "true"}
    )
    assertNotContains(response, "<html", status_code=400)
    assertContains(response, "already called", status_code=400)


def test_leaving_hands_the_club_to_a_robot(client, host, owner, member):
    league = host.league(owner, member)
    client.force_login(member)
    assertRedirects(client.post(at("league_leave", league)), "/my-clubs/")
    assert not member.clubs.exists()


def test_a_watcher_can_leave_a_private_league(client, host, owner):
    league = host.league(owner, public=False)
    client.post(at("league_invite", league), {"watch": ""})
    assertContains(client.get(at("league_managers", league)), "Leave the league")
    client.post(at("league_leave", league))
    assert client.get(at("league", league)).status_code == 404


def test_an_invite_says_when_a_scheduled_league_plays(client, host, owner):
    league = host.lobby(owner, timetable=Timetable((4,), (time(16),), "Europe/London"))
    assertContains(client.get(at("league_invite", league)), "Fridays at 16:00 Europe/London")


def test_a_guest_is_asked_his_name_in_the_lobby_and_comes_back_to_it(client, host, owner):
    league = host.lobby(owner)
    lobby = client.post(at("league_invite", league), follow=True)
    assertContains(lobby, f'name="next" value="{at("league", league)}"')
    form = {"name": "Priya", "next": at("league", league)}
    assertRedirects(client.post(reverse("account"), form), at("league", league))


@pytest.mark.parametrize("button", [{}, {"watch": ""}], ids=["club", "watch"])
def test_an_invite_takes_a_visitors_name(client, host, owner, button):
    league = host.lobby(owner)
    client.post(
        reverse("league_invite", args=[league.invite_token]), {"own_name": " Sam "} | button
    )
    assert league.room.members.filter(name="Sam").exists()


def test_a_bad_name_on_an_invite_makes_no_guest(client, host, owner):
    league = host.lobby(owner)
    answer = client.post(
        reverse("league_invite", args=[league.invite_token]), {"own_name": "x" * 31}
    )
    assert "at most 30 characters" in answer.text
    assert league.room.members.count() == 1


def test_an_invite_never_renames_an_account(client, host, owner, member):
    league, name = host.lobby(owner), member.name
    client.force_login(member)
    client.post(reverse("league_invite", args=[league.invite_token]), {"own_name": "Sam"})
    assert league.clubs.get(manager=member).manager_name == name
