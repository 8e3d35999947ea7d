"""Bringing promotion play-offs to a league that began without them."""

from django.db import transaction

from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.models import Club, League
from matches import rooms


class NoPlayOffs(Refusal):
    pass


@transaction.atomic
def adopt(league: League, by: Club | None = None) -> None:
    """From the next season: the one in hand keeps the calendar that it was drawn with."""
    league = actors.lock_for(league, by)
    if not league.allows.office:
        raise NoPlayOffs("Only a career can take up play-offs.")
    league.play_offs = True
    league.save(update_fields=["play_offs"])
    rooms.announce(league.room_id)
