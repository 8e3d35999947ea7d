from datetime import timedelta

import pytest

from ftbl_site.notices import delivery, outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Notice, Recipient
from ftbl_site.notices.transports import https
from tests.support.receivers import HANG

HELLO = Message("Hello", [Line("Come and play.", "/rules/")])


@pytest.fixture
def channel(db, clock, service):
    def make(path="/hook", *answers, **fields):
        service.answers[path] = list(answers)
        made = Recipient.objects.create(transport="slack", address=service.address(path), **fields)
        outbox.post({made: HELLO}, "hello")
        return made

    return make


def posts_after(seconds, clock, service):
    clock.advance(seconds)
    delivery.deliver_due()
    return len(service.posts)


def test_an_event_that_is_posted_again_is_told_once(channel, clock, service):
    recipient = channel()
    delivery.deliver_due()
    outbox.post({recipient: HELLO}, "hello")
    assert posts_after(3600, clock, service) == 1


def test_of_two_workers_that_read_one_notice_only_one_takes_it(channel):
    channel()
    first, second = (Notice.objects.get() for _ in range(2))
    assert (delivery._lease(first), delivery._lease(second)) == (True, False)


def test_a_notice_whose_worker_died_is_sent_by_another(channel, clock, service):
    channel()
    delivery._lease(Notice.objects.get())
    assert [posts_after(each, clock, service) for each in (100, 30)] == [0, 1]


def test_a_failing_receiver_is_tried_less_and_less_often(channel, clock, service):
    channel("/hook", *[(503, {}, "")] * 3)
    waits = 0, 14, 1, 29, 1, 59, 1, 3600
    assert [posts_after(each, clock, service) for each in waits] == [1, 1, 2, 2, 3, 3, 4, 4]


def test_a_rate_limit_holds_back_all_of_that_receivers_notices(channel, clock, service):
    outbox.post({channel("/hook", (429, {"Retry-After": "65"}, "")): HELLO}, "second")
    assert [posts_after(each, clock, service) for each in (0, 64, 1, 2)] == [1, 1, 2, 3]


def test_a_receiver_that_hangs_costs_the_others_nothing(channel, monkeypatch):
    monkeypatch.setattr(https, "PATIENCE", 2)
    hanging, sound = channel("/slow", HANG), channel()
    delivery.deliver_due()
    assert sound.notices.get().state == "sent"
    assert "did not answer" in hanging.notices.get(state="waiting").error


def test_a_receiver_that_is_not_there_is_tried_again(channel, service):
    channel()
    service.__exit__()
    delivery.deliver_due()
    assert "could not be reached" in Notice.objects.get(state="waiting").error


def test_a_certificate_that_is_not_trusted_is_sent_nothing(channel, service, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    channel()
    delivery.deliver_due()
    assert service.posts == []
    assert "could not be reached" in Notice.objects.get(state="waiting").error


def test_a_notice_is_given_up_when_it_is_no_longer_news(channel, clock, service):
    channel("/hook", (500, {}, "rollup_error"))
    assert [posts_after(each, clock, service) for each in (0, 24 * 3600)] == [1, 1]
    assert Notice.objects.get(state="failed").error == "Slack answered 500 rollup_error"


def test_a_refusal_is_not_repeated(channel, clock, service):
    channel("/hook", (403, {}, "action_prohibited"))
    assert [posts_after(each, clock, service) for each in (0, 3600)] == [1, 1]
    assert Recipient.objects.get().last_failure == "Slack answered 403 action_prohibited"


def test_a_redirect_is_not_followed(channel, service):
    channel("/hook", (307, {"Location": service.address("/elsewhere")}, ""))
    delivery.deliver_due()
    assert [post.path for post in service.posts] == ["/hook"]
    assert "not followed" in Notice.objects.get(state="failed").error


def test_a_host_that_is_no_longer_listed_is_sent_nothing(channel, service, settings):
    channel()
    settings.FTBL_NOTICE_HOSTS = []
    delivery.deliver_due()
    assert (service.posts, Notice.objects.get().state) == ([], "failed")


@pytest.mark.parametrize("status", [404, 410])
def test_a_persons_recipient_that_is_gone_is_dropped(channel, owner, status):
    channel("/hook", (status, {}, ""), user=owner)
    delivery.deliver_due()
    assert not Recipient.objects.exists()


def test_a_groups_keeps_only_the_reason(channel):
    channel("/hook", (410, {}, "channel_is_archived"))
    delivery.deliver_due()
    kept = Recipient.objects.get()
    assert (kept.address, kept.last_failure) == ("", "Slack answered 410 channel_is_archived")


def test_health_sees_notices_that_no_worker_takes(channel, clock, client):
    channel()
    assert client.get("/healthz").json()["notices"] == "ok"
    clock.advance(301)
    assert client.get("/healthz").json()["notices"] == "stalled"


def test_old_notices_go_and_with_them_a_mailbox_that_never_confirmed(channel, clock):
    kept, _ = channel(), channel(confirmed=False)
    clock.advance(timedelta(days=31).total_seconds())
    outbox.forget_old()
    assert (list(Recipient.objects.all()), Notice.objects.count()) == ([kept], 0)
