import re

import pytest
from django.test import Client
from django.urls import reverse

from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.merging import merge
from ftbl_site.notices import delivery, outbox
from ftbl_site.notices.kinds import KINDS
from ftbl_site.notices.models import Recipient
from tests.support.receivers import SITE, Browser
from tests.support.sessions import client_of

MAILBOX = {"address": "olive@ftbl.example", "kinds": ["results"]}


@pytest.fixture
def olive(owner, clock):
    return client_of(owner)


@pytest.fixture
def asked(olive, mail_server):
    """The paths in the mail that asks her to confirm."""
    olive.post(reverse("notices_add_mailbox"), MAILBOX)
    delivery.deliver_due()
    return re.findall(rf"{SITE}(\S+)", mail_server.mails[0].get_content())


def subscribe(client, service, **changes):
    browser = Browser(service.address("/push"))
    fields = {"endpoint": browser.endpoint, "kinds": ["results"], **browser.keys}
    return client.post(reverse("notices_add_browser"), fields | changes)


def told_of(kind, user):
    return len(outbox.recipients_of([user.pk], KINDS[kind]))


def test_a_site_with_nothing_set_up_offers_nothing(olive):
    assert reverse("notices") not in olive.get(reverse("account")).text
    assert "not set up" in olive.get(reverse("notices")).text
    assert olive.post(reverse("notices_add_mailbox"), MAILBOX).status_code == 409


def test_a_mailbox_is_told_nothing_until_its_link_is_confirmed(asked, owner):
    scanner = Client()
    scanner.get(asked[0])
    assert told_of("results", owner) == 0
    assert "is confirmed" in scanner.post(asked[0]).text
    assert (told_of("results", owner), told_of("bids", owner)) == (1, 0)


def test_the_link_is_nowhere_but_in_the_mail(asked, olive):
    assert Recipient.objects.get().token not in olive.get(reverse("notices")).text


def test_the_link_for_one_address_does_not_confirm_the_next(asked, olive, owner):
    olive.post(reverse("notices_add_mailbox"), MAILBOX | {"address": "other@ftbl.example"})
    assert "no longer works" in Client().post(asked[0]).text
    assert told_of("results", owner) == 0


def test_a_mail_program_unsubscribes_with_one_post_and_no_cookie(asked):
    program = Client(enforce_csrf_checks=True)
    program.get(asked[1])
    assert Recipient.objects.exists()
    for _ in range(2):
        assert program.post(asked[1], {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not Recipient.objects.exists()


def test_an_address_is_asked_only_a_few_times_a_day(notices_on, olive):
    answers = [olive.post(reverse("notices_add_mailbox"), MAILBOX).status_code for _ in range(4)]
    assert answers == [302, 302, 302, 429]


def test_a_mistyped_address_is_shown_again(notices_on, olive):
    answer = olive.post(reverse("notices_add_mailbox"), MAILBOX | {"address": "olive@"})
    assert (answer.status_code, 'value="olive@"' in answer.text) == (400, True)


def test_a_new_browser_is_greeted(olive, service):
    subscribe(olive, service)
    delivery.deliver_due()
    assert len(service.posts) == 1


@pytest.mark.parametrize(
    "changes", [{"endpoint": "https://push.example/1"}, {"p256dh": "AAAA"}, {"auth": "é"}]
)
def test_a_subscription_that_cannot_work_is_refused(olive, service, changes):
    assert subscribe(olive, service, **changes).status_code == 400
    assert not Recipient.objects.exists()


def test_signing_out_stops_that_browsers_notices(olive, service):
    subscribe(olive, service)
    olive.post(reverse("sign_out"))
    assert not Recipient.objects.exists()


def test_a_browser_belongs_to_whoever_subscribed_last(olive, member, service):
    for client in olive, client_of(member):
        subscribe(client, service)
    assert Recipient.objects.get().user == member


def test_only_its_owner_can_change_a_recipient(olive, owner, member, service):
    subscribe(olive, service)
    change = {"recipient": Recipient.objects.get().pk, "kinds": ["bids"]}
    client_of(member).post(reverse("notices_change"), change)
    assert told_of("bids", owner) == 0
    olive.post(reverse("notices_change"), change)
    assert (told_of("bids", owner), told_of("results", owner)) == (1, 0)


def test_a_guest_who_signs_in_brings_his_notices(owner, service, clock):
    subscribe(client_of(guest := new_guest()), service)
    merge(guest, owner)
    assert told_of("results", owner) == 1
