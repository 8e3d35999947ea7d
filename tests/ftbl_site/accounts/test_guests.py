from datetime import timedelta

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

from ftbl_site.accounts.models import User

SIGN_UP = {"username": "Sam", "password1": "four-four-two", "password2": "four-four-two"}


@pytest.fixture
def guest(client, db, clock):
    client.post(reverse("play_now"))
    return User.objects.get()


def test_looking_around_makes_no_guest(client, db):
    for page in ("home", "league_list", "my_clubs", "friendly_new", "career_new"):
        assert client.get(reverse(page)).status_code == 200
    assert not User.objects.exists()


def test_a_guests_link_asks_before_it_signs_another_device_in(client, guest):
    link, phone = client.get(reverse("account")).context["link"], Client()
    assert guest.name in phone.get(link).text
    assert get_user(phone).is_anonymous
    phone.post(link)
    assert get_user(phone) == get_user(client) == guest


def test_keeping_the_account_keeps_the_club_and_ends_the_link(client, guest):
    link, club = client.get(reverse("account")).context["link"], guest.clubs.get()
    client.post(reverse("sign_up"), SIGN_UP)
    kept = get_user(client)
    assert (kept, kept.name, kept.is_guest, kept.clubs.get()) == (guest, "Sam", False, club)
    assert Client().post(link).status_code == 404


def test_a_refused_sign_up_leaves_the_guest_as_he_was(client, guest):
    page = client.post(reverse("sign_up"), SIGN_UP | {"password2": "other"})
    assert guest.name in page.text
    assert get_user(client).is_guest


def test_a_guest_has_no_password_to_sign_in_with(guest):
    assert not guest.has_usable_password()


def test_a_visit_is_noted_and_renews_the_cookie(client, guest, clock, settings):
    clock.advance(timedelta(hours=2))
    response = client.get(reverse("rules"))
    guest.refresh_from_db()
    assert guest.last_seen == clock.now()
    assert settings.SESSION_COOKIE_NAME in response.cookies


def test_keeping_the_account_on_a_second_device_leaves_the_first_signed_in(client, guest):
    phone = Client()
    phone.post(reverse("continue", args=[guest.guest_token]))
    phone.post(reverse("sign_up"), SIGN_UP)
    assert get_user(client) == get_user(phone) == guest


@pytest.mark.parametrize("fields", [None, ["password"]])
def test_his_next_password_ends_the_sessions_that_he_had_as_a_guest(client, guest, fields):
    client.post(reverse("sign_up"), SIGN_UP)
    guest.refresh_from_db()
    guest.set_password("three-five-two")
    guest.save(update_fields=fields)
    assert get_user(client).is_anonymous


def test_keeping_the_account_keeps_a_name_that_he_chose(client, guest):
    client.post(reverse("account"), {"name": "Big Sam"})
    client.post(reverse("sign_up"), SIGN_UP)
    assert User.objects.values_list("name", "username").get() == ("Big Sam", "Sam")
