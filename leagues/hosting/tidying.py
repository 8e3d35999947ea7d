"""Clearing away what nobody will come back for."""

from contextlib import suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.bulk import delete_in_batches
from ftbl_site.refusals import Gone
from leagues.models import Fixture, League, LedgerLine, Round
from leagues.rules.paces import PACES
from matches.models import ChatLine, Match

EXHIBITION_KEPT = timedelta(days=1)
IDLE_KEPT = timedelta(days=30)
GUEST_KEPT = timedelta(days=30)


def erase(league: League) -> None:
    """Delete a locked league and all that it holds, however many seasons it has played."""
    delete_in_batches(Fixture.objects.filter(round__season__league=league))
    delete_in_batches(Round.objects.filter(season__league=league))
    delete_in_batches(league.room.matches.all())
    delete_in_batches(league.players.all())
    league.room.delete()


def trim_exhibitions() -> None:
    """Seasons go whole, so that every fixture on show still has its match."""
    cutoff = clock.now() - EXHIBITION_KEPT
    for league in League.objects.filter(kind=League.Kind.EXHIBITION):
        old = league.seasons.filter(finished_at__lt=cutoff)
        for season in (each for each in list(old) if each.pk != league.season_id):
            with transaction.atomic():
                Match.objects.filter(fixture__round__season=season).only("pk").delete()
                LedgerLine.objects.filter(club__league=league, season_number=season.number).delete()
                season.delete()
        ChatLine.objects.filter(room=league.room_id, created_at__lt=cutoff).delete()


def remove_abandoned_leagues() -> None:
    for league_id in list(_abandoned().values_list("pk", flat=True)):
        with suppress(Gone), transaction.atomic():
            league = League.objects.lock(league_id)
            if _abandoned().filter(pk=league_id).exists():  # somebody may just have joined
                erase(league)


def remove_stale_guests() -> None:
    """Only guests with no club and no league: their finished leagues go first."""
    stale = User.objects.filter(is_guest=True, last_seen__lt=clock.now() - GUEST_KEPT)
    stale.filter(clubs=None, owned_leagues=None).delete()


def _abandoned() -> QuerySet[League]:
    """Leagues at a standstill that everybody has left, or whose guests never came back."""
    now = clock.now()
    kept = {name: pace.kept_when_deserted for name, pace in PACES.items()}
    still = League.objects.filter(due_at=None, pace__in=[name for name in kept if kept[name]])
    # One that the operator made stays in its lobby until somebody comes.
    still = still.exclude(stage=League.Stage.LOBBY, owner=None, room__version=0)
    people = User.objects.filter(is_bot=False)  # a bot leaves hundreds of leagues a day behind
    present = people.filter(Q(is_guest=False) | Q(last_seen__gte=now - GUEST_KEPT))

    def without(users: QuerySet[User]) -> Q:
        return ~Q(clubs__manager__in=users) & ~Q(owner__in=users)

    idle = Q(stage_since__lt=now - IDLE_KEPT)
    waited = (Q(pace=name, stage_since__lt=now - time) for name, time in kept.items() if time)
    deserted = without(people) & Q(*waited, _connector=Q.OR)
    forgotten = without(present) & idle & Q(paused=False)
    return still.filter(deserted | forgotten)
