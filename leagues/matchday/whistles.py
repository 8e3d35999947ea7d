"""When a round in play ends: calls can move a last whistle, and robots are not waited for."""

from contextlib import suppress

from django.db import transaction

from ftbl_site.refusals import Gone
from leagues.matchday import deadlines
from leagues.models import Fixture, League
from matches import playing, rooms


def end_with_the_people(league: League) -> bool:
    """Robots' matches end with the last person's, once its end is certain. True if any moved."""
    if not league.allows.ends_with_people:
        return False
    rows = Fixture.objects.in_round(league).values_list(
        "match", "match__ends_at", "match__seal_at", "home_tenure", "away_tenure"
    )
    people = [(ends_at, seal_at) for _, ends_at, seal_at, *tenures in rows if any(tenures)]
    if not people or any(seal_at for _, seal_at in people):
        return False
    last = max(ends_at for ends_at, _ in people if ends_at)
    return bool(playing.end_by([match for match, *_ in rows], last))


def follow(league: League) -> None:
    """Move a locked league's deadline to its round's last whistle, as that now stands."""
    moved = end_with_the_people(league)
    deadlines.reschedule(league, announce=rooms.announce if moved else _tell_nobody)


def follow_rooms(room_ids: set[int]) -> None:
    playing_there = League.objects.filter(room__in=room_ids, stage=League.Stage.PLAYING)
    for league_id in playing_there.values_list("pk", flat=True):
        with suppress(Gone), transaction.atomic():
            league = League.objects.lock(league_id)
            if league.stage == League.Stage.PLAYING:
                follow(league)


def _tell_nobody(room_id: int) -> None:
    """The last whistle is secret, so viewers have nothing new to see."""
