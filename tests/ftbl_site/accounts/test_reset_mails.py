from smtplib import SMTPRecipientsRefused
from unittest.mock import Mock

import pytest
from django.test import Client
from django.urls import reverse
from kombu.exceptions import OperationalError

from ftbl_site.accounts import tasks
from ftbl_site.accounts.models import ResetMail

LIST = "/admin/accounts/resetmail/"
WARNING = "1 password-reset mail was not sent"
SEND = "django.core.mail.backends.locmem.EmailBackend.send_messages"
REFUSED = SMTPRecipientsRefused({"sam@ftbl.example": (550, b"Relay denied")})


@pytest.fixture
def ask(make_user, settings, clock):
    settings.FTBL_MAIL = True
    sam = make_user(password="four-four-two", email="sam@ftbl.example")
    return lambda: Client().post(reverse("password_reset"), {"email": sam.email})


def test_a_sent_mail_raises_no_warning(ask, admin_client):
    ask()
    assert ResetMail.objects.get().state == "sent"
    assert "not sent" not in admin_client.get("/admin/").text


def test_a_refused_mail_shows_in_the_admin_with_the_cause(ask, admin_client, monkeypatch):
    monkeypatch.setattr(SEND, Mock(side_effect=REFUSED))
    assert ask().status_code == 302
    assert WARNING in admin_client.get("/admin/").text
    assert "Relay denied" in admin_client.get(LIST).text


def test_the_operator_can_send_it_again(ask, admin_client, monkeypatch, mailoutbox):
    with monkeypatch.context() as patch:
        patch.setattr(SEND, Mock(side_effect=REFUSED))
        ask()
    chosen = {"action": "send_again", "_selected_action": ResetMail.objects.get().pk}
    admin_client.post(LIST, chosen)
    assert (len(mailoutbox), ResetMail.objects.get().state) == (1, "sent")


def test_a_broker_that_is_down_shows_too(ask, admin_client, monkeypatch):
    monkeypatch.setattr(tasks.send_reset_mail, "apply_async", Mock(side_effect=OperationalError))
    assert ask().status_code == 302
    assert "handed to a worker" in admin_client.get(LIST).text


def test_a_mail_that_no_worker_takes_shows_after_a_while(ask, admin_client, monkeypatch, clock):
    monkeypatch.setattr(tasks.send_reset_mail, "apply_async", Mock())
    ask()
    assert WARNING not in admin_client.get("/admin/").text
    clock.advance(301)
    assert WARNING in admin_client.get("/admin/").text


def test_mail_never_waits_in_the_queue_of_kick_offs(ask, monkeypatch, settings):
    monkeypatch.setattr(tasks.send_reset_mail, "apply_async", queued := Mock())
    ask()
    assert queued.call_args.kwargs["queue"] == settings.FTBL_SLOW_QUEUE


def test_old_records_are_cleared_away(ask, clock):
    ask()
    clock.advance(31 * 24 * 3600)
    ask()
    tasks.clear_expired_sessions()
    assert ResetMail.objects.count() == 1
