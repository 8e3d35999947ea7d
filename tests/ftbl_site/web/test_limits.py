import pytest
from django.test import Client
from django.urls import reverse

from ftbl_site.accounts.models import User
from ftbl_site.web import limits

WHEEL = "/api/v1/wheel?home=24&away=88&passive=12"


@pytest.fixture
def limit(settings):
    def lower(**rates):
        settings.FTBL_LIMITS = settings.FTBL_LIMITS | rates

    return lower


def test_a_refusal_states_the_limit_and_spares_other_people(limit):
    limit(chat="2/hour")
    limits.spend("chat", 1)
    limits.spend("chat", 1)
    with pytest.raises(limits.TooMany, match="chat lines: the limit is 2 in 60 minutes"):
        limits.spend("chat", 1)
    limits.spend("chat", 2)


def test_every_limit_has_words(settings):
    assert set(limits.WORDS) == set(settings.FTBL_LIMITS)


def test_the_api_refuses_in_json_and_says_when_to_return(client, limit):
    limit(api="1/minute")
    assert client.get(WHEEL).status_code == 200
    refused = client.get(WHEEL)
    assert refused.status_code == 429
    assert "Too many API calls" in refused.json()["detail"]
    assert 1 <= int(refused["Retry-After"]) <= 60


def test_a_forged_forwarded_address_earns_no_more_calls(client, limit, settings):
    limit(api="1/minute")
    settings.FTBL_PROXIES = 1

    def status(forwarded):
        return client.get(WHEEL, HTTP_X_FORWARDED_FOR=forwarded).status_code

    assert status("198.51.100.7") == 200
    assert status("203.0.113.1, 198.51.100.7") == 429
    assert status("198.51.100.8") == 200


def test_writes_are_limited_but_reading_goes_on(client, owner, limit):
    limit(writes="1/minute")
    client.force_login(owner)
    assert client.post(reverse("account"), {"name": "One"}).status_code == 302
    assert client.post(reverse("account"), {"name": "Two"}).status_code == 429
    assert "One" in client.get(reverse("account")).text


def test_an_office_of_fifty_behind_one_address_can_all_be_guests(db):
    for _ in range(50):
        assert Client().post(reverse("friendly_new")).status_code == 302
    assert User.objects.filter(is_guest=True).count() == 50


def test_past_the_limit_no_guest_is_made(db, limit):
    limit(guests="1/hour")
    assert [Client().post(reverse("friendly_new")).status_code for _ in range(2)] == [302, 429]
    assert User.objects.count() == 1


def test_while_redis_is_down_each_process_goes_on_counting(limit, settings, tmp_path):
    limit(chat="1/hour")
    settings.REDIS_URL = f"redis+unix://{tmp_path}/no-server"
    limits.spend("chat", 1)
    with pytest.raises(limits.TooMany):
        limits.spend("chat", 1)
