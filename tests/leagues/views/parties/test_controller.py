import re

import pytest
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains, assertRedirects

from leagues.models import Fixture, League
from leagues.parties import seating
from tests.support.parties import Gathering
from tests.support.sessions import client_of


@pytest.fixture
def party(host):
    return Gathering(host, "Sam", "<b>Alex")


def page(party, name):
    return client_of(party.people[name]).get(reverse("party", args=[party.league.slug]))


def test_only_the_lead_is_offered_the_start_with_its_length(party):
    assertContains(page(party, "Sam"), "minutes</small>")
    assertNotContains(page(party, "<b>Alex"), "/start/")


def test_a_name_stays_text(party):
    party.start()
    assertNotContains(page(party, "Sam"), "<b>Alex")


def test_the_leagues_page_leads_a_phone_to_its_controller_and_a_screen_to_the_screen(party):
    league = party.league
    for user, route in ((party.lead, "party"), (party.screen, "screen")):
        answer = client_of(user).get(league.get_absolute_url(), follow=True)
        assertRedirects(answer, reverse(route, args=[league.slug]))


def test_another_kind_of_league_has_no_controller(host, owner):
    assert client_of(owner).get(reverse("party", args=[host.lobby(owner).slug])).status_code == 404


def test_a_shape_that_is_not_on_offer_starts_nothing(party):
    address = reverse("party_start", args=[party.league.slug])
    assert (
        client_of(party.lead).post(address, {"shape": "plate", "format": "wheel"}).status_code
        == 400
    )
    assert party.league.stage == League.Stage.LOBBY


def test_each_phone_has_the_last_result_from_its_own_side(party, host):
    host.play_round(party.start())
    Fixture.objects.settled().update(home_goals=2, away_goals=1, winner="home")
    played = Fixture.objects.settled().get()
    home, away = played.home.manager_name, played.away.manager_name
    said = [page(party, name).context["phone"].last_result for name in (home, away)]
    assert said == [f"You beat {away} 2\N{EN DASH}1", f"You lost to {home} 1\N{EN DASH}2"]


def test_a_match_that_was_taken_over_in_play_brings_up_no_call_pad(host):
    party = Gathering(host, "Sam")
    league = host.kick_off(party.start())
    seating.take_over(league, party.arrive("Jo"))
    assert page(party, "Sam").context["phone"].briefings
    assert not page(party, "Jo").context["phone"].briefings


@pytest.mark.parametrize("shape", ["league", "cup", "groups"])
def test_every_phone_has_a_page_at_every_stage(host, shape):
    party = Gathering(host, "Sam", "Alex", "Jo", "Kim", "Lee")
    league = party.start(shape)
    party.arrive("Late")
    while league.stage != League.Stage.FINISHED:
        host.step(league)
        assert {page(party, name).status_code for name in ("Sam", "Lee", "Late")} == {200}
    champion = league.season.entries.get(place=1).club
    for name in party.people:
        assert ("the champion" in page(party, name).text) is (name == champion.manager_name)


def test_a_partys_pages_call_people_by_the_names_typed_for_it(host, owner, member):
    party = Gathering(host)
    party.arrive("Mum", user=owner)
    party.arrive("Dad", user=member)
    league = party.play()
    winner = league.season.entries.get(place=1).club
    routes = {"league_history": [], "league_managers": [], "club_season": [winner.pk, 1]}
    for route, arguments in routes.items():
        answer = client_of(party.screen).get(reverse(route, args=[league.slug, *arguments]))
        assertContains(answer, winner.manager_name, msg_prefix=route)
        for account in owner, member:
            assert not re.search(rf"\b{account.name}\b", answer.text), route


def test_the_plates_winner_is_told_so(host):
    party = Gathering(host, "Sam", "Alex", "Jo", "Kim")
    winner = party.play("cup").season.competitions.get(shape="plate").winner
    assertContains(page(party, winner.manager_name), "Plate winners")


def test_a_phone_explains_a_tie_in_the_table(party, host):
    league = host.play_round(party.start())
    Fixture.objects.settled().update(home_goals=1, away_goals=1, winner="")
    first, second = (each.club.manager_name for each in league.season.entries.order_by("lot"))
    assert [page(party, name).context["phone"].place_in_table for name in (first, second)] == [
        f"1st in the table, above {second} on lots drawn before the season",
        f"2nd in the table, below {first} on lots drawn before the season",
    ]


def test_a_phone_without_a_tie_says_why(host):
    party = Gathering(host, "Sam", "Alex", "Jo", "Kim", "Lee", "Max")
    party.start("cup")
    assert sum("You have a bye" in page(party, name).text for name in party.people) == 2
