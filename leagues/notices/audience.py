"""Who is told of a league: its managers, each by his own choice, and its chat channel."""

from collections.abc import Iterable

from ftbl_site.notices import outbox
from ftbl_site.notices.kinds import Kind
from ftbl_site.notices.models import Recipient
from leagues.models import Club, League, Webhook


def has_notices(league: League) -> bool:
    return outbox.is_open() and league.allows.notices


def managers(clubs: Iterable[Club], kind: Kind) -> dict[Recipient, Club]:
    """The recipients of these clubs' managers that want this kind, each with its club."""
    by_manager = {club.manager_id: club for club in clubs if club.manager_id}
    return {
        each: by_manager[each.user_id]
        for each in outbox.recipients_of(by_manager, kind)
        if each.user_id
    }


def channel(league: League, kind: Kind) -> Webhook | None:
    webhook = Webhook.objects.filter(league=league).first()
    return webhook if webhook and webhook.wants(kind) else None
