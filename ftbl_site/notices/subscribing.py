"""A person's own recipients: adding a browser or a mailbox, and choosing what it is told."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.urls import reverse

from ftbl_site.accounts.models import User
from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.transports import MAIL, PUSH, push
from ftbl_site.notices.transports.base import Transport
from ftbl_site.refusals import BadInput, Refusal
from ftbl_site.web import limits

BROWSER_COOKIE = "notices"
MOST_BROWSERS = 10  # beyond that, the oldest is dropped


class NotOffered(Refusal):
    pass


@transaction.atomic
def add_browser(
    user: User, address: str, keys: Mapping[str, str], label: str, kinds: Sequence[str]
) -> Recipient:
    require(PUSH)
    address = str(PUSH.check(address))
    browser = Recipient(user=user, transport=PUSH.name, address=address, keys=keys)
    try:
        push.seal(browser, "")
    except ValueError:
        raise BadInput("The browser's keys could not be read. Reload, and try again.") from None
    _lock(user)
    browsers = Recipient.objects.filter(transport=PUSH.name)
    browsers.filter(address=address).delete()  # whoever had this browser before has left it
    browser.label, browser.kinds = label, list(kinds)
    browser.save()
    for oldest in browsers.filter(user=user).order_by("-pk")[MOST_BROWSERS:]:
        oldest.delete()
    hello = Line("This browser will be told what you chose.", reverse("notices"))
    outbox.post({browser: Message("Notices are on", [hello])}, "hello")
    return browser


@transaction.atomic
def add_mailbox(user: User, address: str, kinds: Sequence[str]) -> Recipient:
    """It takes the place of any other, and is sent nothing but a question until it says yes."""
    require(MAIL)
    _lock(user)
    limits.spend("confirmations", address.casefold())
    user.recipients.filter(transport=MAIL.name).delete()
    mailbox = user.recipients.create(
        transport=MAIL.name, address=address, label=address, kinds=list(kinds), confirmed=False
    )
    # No user's words are in it, so nobody can use it to write to a stranger.
    question = [
        Line(
            "Somebody asked FTBL to send notices to this address. If it was you, confirm it:",
            reverse("notices_confirm", args=[mailbox.token]),
        ),
        Line("If it was not, do nothing. No notices will be sent."),
    ]
    outbox.post({mailbox: Message("Confirm your address", question)}, "confirm")
    return mailbox


def require(transport: Transport) -> None:
    if not transport.is_offered():
        raise NotOffered("This site is not set up to send notices that way.")


def _lock(user: User) -> None:
    User.objects.select_for_update(no_key=True).get(pk=user.pk)
