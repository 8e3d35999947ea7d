import pytest
from django.test import Client
from django.urls import reverse
from pytest_django.asserts import assertContains, assertRedirects

from ftbl_site.accounts.models import User
from leagues.models import Party
from leagues.parties import codes, leading
from tests.support.parties import Gathering
from tests.support.sessions import client_of

CODE_PAGE = "/join/"


@pytest.fixture
def party(host):
    party = Gathering(host, "Sam")
    Party.objects.update(code="BCDHMR")
    return party


def door(party):
    return reverse("party_join", args=[party.league.invite_token])


def phone():
    client = Client()
    client.get(CODE_PAGE)
    return client


def type_code(client, code):
    return client.post(CODE_PAGE, {"code": code})


def test_one_press_opens_the_big_screen_and_a_double_tap_makes_one_party(client, db):
    client.get(reverse("home"))
    answers = [client.post(reverse("party_new"), {"once": "a"}) for _ in range(3)]
    assertRedirects(answers[-1], reverse("screen", args=[Party.objects.get().league.slug]))


def test_a_code_may_be_typed_in_small_letters_with_its_gap(party):
    assertRedirects(type_code(phone(), " bcd hmr"), door(party))


@pytest.mark.parametrize(
    ("typed", "told"),
    [("BCDHM", "has 5"), ("BCDHM0", "“0”"), ("BCDHMT", "No party"), ("B" * 999, "at most")],
)
def test_a_wrong_code_is_told_what_is_wrong(party, typed, told):
    assertContains(type_code(phone(), typed), told, status_code=400)


def test_an_expired_code_is_the_same_as_none(party, clock):
    clock.advance(codes.LIFE)
    assertContains(type_code(phone(), "BCDHMR"), "No party", status_code=400)


def test_a_phone_that_guesses_on_and_on_stops_only_itself(party, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"codes": "2/hour", "network_codes": "3/hour"}
    guesser = phone()
    assert [type_code(guesser, "BCDHMT").status_code for _ in range(4)] == [400, 400, 429, 429]
    assert type_code(guesser, "BCDHMR").status_code == 429
    assertRedirects(type_code(phone(), "BCDHMR"), door(party))


def test_dropping_cookies_earns_no_more_guesses_and_the_qr_code_still_works(party, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"network_codes": "2/hour"}
    assert [type_code(phone(), "BCDHMT").status_code for _ in range(2)] == [400, 400]
    assertContains(type_code(phone(), "BCDHMR"), "scan the QR code", status_code=429)
    assertRedirects(phone().post(door(party), {"name": "Jo"}), f"/parties/{party.league.slug}/")


@pytest.mark.parametrize("name", ["sam", "\u200b", "x" * 13, "a\u202eb"])
def test_a_refused_name_keeps_the_form_and_makes_no_guest(party, name):
    people = User.objects.count()
    answer = phone().post(door(party), {"name": name, "kit": 3})
    assertContains(answer, 'value="3" aria-label="Black and orange" checked', status_code=400)
    assert User.objects.count() == people


def test_a_kit_that_is_worn_cannot_be_picked(party):
    assertContains(phone().get(door(party)), 'aria-label="Red and white" disabled')


def test_a_locked_door_lets_those_who_are_in_back_to_their_seats(party):
    leading.set_locked(party.league, party.lead, True)
    assertContains(phone().get(door(party)), "The room is locked")
    assertRedirects(client_of(party.lead).get(door(party)), f"/parties/{party.league.slug}/")


def test_a_leagues_usual_ways_in_do_not_pass_a_locked_door(party):
    league = party.league
    leading.set_locked(league, party.lead, True)
    phone().post(reverse("league_invite", args=[league.invite_token]), follow=True)
    client_of(party.screen).post(reverse("league_join", args=[league.slug]))
    assert league.room.members.count() == 2
    assert league.clubs.exclude(manager=None).count() == 1
