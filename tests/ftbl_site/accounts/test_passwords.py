import re

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse

OLD, NEW = "four-four-two", "three-five-two"
NEW_TWICE = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture
def sam(make_user):
    return make_user("Sam", password=OLD, email="sam@ftbl.example")


def sign_in(client, name="sam", password=OLD, **details):
    return client.post(reverse("sign_in"), {"username": name, "password": password}, **details)


def test_a_name_signs_in_whatever_its_capitals(client, sam):
    sign_in(client, "Sam")
    assert get_user(client) == sam


def test_signing_in_never_leads_to_another_site(client, sam):
    assert sign_in(client, QUERY_STRING="next=https://other.example/").url == "/"


def test_five_wrong_passwords_lock_that_name_at_that_address_only(client, sam, make_user):
    for name in ("sam", "Sam", "SAM", "sAm", "saM"):
        sign_in(client, name, "wrong")
    refused = sign_in(client)
    assert refused.status_code == 429
    assert "15 minutes" in refused.text
    assert get_user(client).is_anonymous
    make_user("Max", password=OLD)
    assert sign_in(Client(), "max").status_code == 302
    assert sign_in(Client(), REMOTE_ADDR="192.0.2.1").status_code == 302


def test_a_new_password_signs_other_devices_out(client, sam):
    phone = Client()
    sign_in(phone)
    sign_in(client)
    client.post(reverse("password_change"), {"old_password": OLD} | NEW_TWICE)
    assert get_user(client).check_password(NEW)
    assert get_user(phone).is_anonymous


def test_a_mailed_link_resets_the_password_once(client, sam, settings, mailoutbox):
    settings.FTBL_MAIL = True
    client.post(reverse("password_reset"), {"email": sam.email})
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]
    client.post(client.get(link).url, NEW_TWICE)
    assert sign_in(client, password=NEW).status_code == 302
    assert "has been used" in Client().get(link).text


def test_without_mail_the_reset_page_says_whom_to_ask(client, db):
    assert "Ask whoever runs it" in client.get(reverse("password_reset")).text
