"""Making a party, and clearing it away afterwards."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Gone
from leagues.hosting import founding, tidying
from leagues.models import League, Party
from leagues.parties import codes
from leagues.rules.pyramid import MIN_CLUBS
from matches.engine.formats import Rules

KEPT = timedelta(days=1)  # after its code has expired, and after its last round


@transaction.atomic
def throw_party(screen: User) -> Party:
    """The screen's browser may watch, but has no seat. The first phone in will be the lead."""
    plan = founding.Plan(
        "Party night",
        MIN_CLUBS,
        legs=1,
        varied=False,
        public=False,
        kind=League.Kind.PARTY,
        rules=Rules.TOUCHLINE,
    )
    party = Party(league=founding.found_league(plan), screen=screen)
    codes.renew(party)
    party.save()
    party.league.room.members.add(screen)
    return party


def bring_along(guest: User, user: User) -> None:
    """A guest who signs in stays at his parties, unless that account has been to them too."""
    guest.party_visits.exclude(party__goers__user=user).update(user=user)
    Party.objects.filter(screen=guest).update(screen=user)


def remove_old_parties() -> None:
    for league_id in list(_old().values_list("pk", flat=True)):
        with suppress(Gone), transaction.atomic():
            league = League.objects.lock(league_id)
            if _old().filter(pk=league_id).exists():  # somebody may just have played again
                tidying.erase(league)


def _old() -> QuerySet[League]:
    cutoff = clock.now() - KEPT
    return League.objects.filter(party__code_expires_at__lt=cutoff, stage_since__lt=cutoff)
