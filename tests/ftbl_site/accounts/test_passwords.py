import re
from datetime import timedelta

import pytest
from axes.models import AccessAttempt
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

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
    page = client.get(reverse("password_reset"))
    assert (page.status_code, "Ask whoever runs it" in page.text) == (200, True)


def test_an_accented_name_signs_in_whatever_its_capitals(client, make_user):
    emile = make_user("émile", password=OLD)
    sign_in(client, "Émile")
    assert get_user(client) == emile


def test_a_new_password_lifts_the_lock_out(client, sam):
    for _ in range(5):
        sign_in(client, password="wrong")
    sam.save()
    assert sign_in(client).status_code == 429
    sam.set_password(NEW)
    sam.save()
    assert sign_in(client, password=NEW).status_code == 302


def test_trying_during_the_lock_out_does_not_lengthen_it(client, sam):
    for _ in range(5):
        sign_in(client, password="wrong")
    AccessAttempt.objects.update(attempt_time=timezone.now() - timedelta(minutes=10))
    for _ in range(2):
        assert "in 5 minutes" in sign_in(client, password="wrong").text
