"""A league's Slack or Discord channel, as its owner sets it up."""

from collections.abc import Sequence

from django.db import transaction

from ftbl_site.accounts.models import User
from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Line, Message
from ftbl_site.notices.models import Recipient
from ftbl_site.notices.subscribing import NotOffered
from ftbl_site.notices.transports import DISCORD, SLACK, https
from ftbl_site.refusals import BadInput, Refusal
from ftbl_site.tokens import new_token
from ftbl_site.web import limits
from leagues import actors
from leagues.models import League, Webhook
from leagues.notices.audience import has_notices
from matches import rooms


class NoChannel(Refusal):
    pass


@transaction.atomic
def connect(
    league: League, by: User, address: str, kinds: Sequence[str], hides_scores: bool
) -> None:
    """A blank address keeps the one that it has."""
    league = actors.lock_as_owner(league, by)
    if not has_notices(league):
        raise NotOffered("This league cannot post to a chat channel.")
    choices = {"kinds": list(kinds), "hides_scores": hides_scores}
    if not address:
        if not Webhook.objects.filter(league=league).exclude(address="").update(**choices):
            raise BadInput("Paste the webhook's address, from Slack or Discord.")
        return
    url = https.parse(address)
    transport = DISCORD if DISCORD.recognises(url) else SLACK
    transport.check(address)
    Webhook.objects.filter(league=league).delete()
    Webhook.objects.create(
        league=league, transport=transport.name, address=str(url), label=url.host, **choices
    )
    send_test(league, by)


@transaction.atomic
def send_test(league: League, by: User) -> None:
    league = actors.lock_as_owner(league, by)
    webhook = Webhook.objects.filter(league=league).exclude(address="").first()
    if webhook is None:
        raise NoChannel("This league has no chat channel. Connect one first.")
    limits.spend("test_notices", by.pk)
    line = Line("This channel will hear how it goes.", league.get_absolute_url())
    outbox.post({webhook: Message(f"{league.name} is connected", [line])}, f"test {new_token()}")


@transaction.atomic
def disconnect(league: League, by: User) -> None:
    Webhook.objects.filter(league=actors.lock_as_owner(league, by)).delete()


def show_owner(recipient: Recipient) -> None:
    """His Settings say what became of the last post."""
    if league := League.objects.filter(webhook=recipient.pk).exclude(owner=None).first():
        assert league.owner_id
        rooms.announce_to(league.room_id, league.owner_id)
