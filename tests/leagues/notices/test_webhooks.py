import pytest
from django.urls import reverse

from ftbl_site import clock as site_clock
from ftbl_site.notices import delivery
from ftbl_site.notices.models import Recipient
from leagues import tasks
from leagues.hosting import owning
from leagues.models import Webhook
from tests.support.sessions import client_of


@pytest.fixture
def league(weekly):
    league = weekly()
    Recipient.objects.all().delete()
    return league


@pytest.fixture
def press(league, owner):
    client = client_of(owner)
    return lambda route, **fields: client.post(reverse(route, args=[league.slug]), fields)


@pytest.fixture
def settings_page(league, owner):
    return lambda: client_of(owner).get(reverse("league_settings", args=[league.slug])).text


@pytest.fixture
def connected(press, service):
    press("league_webhook", address=service.address("/s3cret"), kinds=["results", "sitting"])
    delivery.deliver_due()


def last_post(service):
    delivery.deliver_due()
    return service.bodies()[-1]["text"]


def test_connecting_sends_a_test_post(connected, service):
    assert last_post(service).startswith("Sunday League is connected")


def test_discord_is_known_by_its_address(press, service):
    press("league_webhook", address=service.address("/api/webhooks/1/x"))
    assert Webhook.objects.get().transport == "discord"


def test_a_bad_address_is_refused_and_the_channel_stays(connected, press):
    answer = press("league_webhook", address="https://chat.example/hook")
    assert "does not send notices to chat.example" in answer.text
    assert Webhook.objects.get().address.endswith("/s3cret")


def test_the_address_is_never_shown_again(connected, settings_page):
    assert "s3cret" not in settings_page()


def test_the_owner_sees_the_last_failure(connected, press, service, settings_page):
    service.answers["/s3cret"] = [(404, {}, "<b>no_service")]
    press("league_webhook_test")
    delivery.deliver_due()
    assert "Slack answered 404 &lt;b&gt;no_service" in settings_page()


def test_the_channel_hears_who_has_yet_to_order(connected, league, host, clock, owner, service):
    host.order(league, owner, 3)
    clock.advance((league.due_at - site_clock.now()).total_seconds() - 600)
    tasks.remind()
    assert "Still to order: Max." in last_post(service)


@pytest.mark.parametrize("hidden", [False, True])
def test_the_channel_hears_the_results(connected, press, league, host, service, hidden):
    press("league_webhook", kinds=["results"], hides_scores=hidden)
    host.play_round(league)
    assert "?replay" in (text := last_post(service))
    assert ("\N{EN DASH}" in text) != hidden


def test_the_address_goes_with_its_league(connected, league):
    owning.delete(league)
    assert not Recipient.objects.exists()


def test_the_owner_sees_who_has_ordered(league, host, member, settings_page):
    before = settings_page().count("Has ordered")
    host.order(league, member, 2, ready=False)
    assert (before, settings_page().count("Has ordered")) == (0, 1)


def test_a_site_with_nothing_set_up_offers_no_channel(settings_page, settings):
    assert "Slack" in settings_page()
    settings.FTBL_URL = ""
    assert "Slack" not in settings_page()
