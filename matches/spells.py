"""Sealing the spells of a Touchline match that has a person in it.

Such a match is stored whole too, as it would go if nobody made another call. Calls for the next
spell wait on its row, and `reveal` shows nothing from `seal_at` on. Sealing takes the row's lock,
makes those calls part of the match, plays the rest again and counts the spell as sealed, after
which a call for it fails. So an acknowledged call is the one played, and nothing shown changes.
"""

import logging
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta
from functools import partial

from django.db import Error, transaction
from django.db.models import QuerySet
from django.dispatch import Signal

from ftbl_site import clock
from ftbl_site.bulk import save_all
from ftbl_site.server.database import is_outage
from matches import outages, reveal
from matches.engine.formats import Setup
from matches.engine.registry import engine_of
from matches.engine.setups import from_json
from matches.engine.teams import Side
from matches.models import Match
from matches.reveal import Json

logger = logging.getLogger(__name__)

# Sent after the commit with the `matches` whose last spell has been sealed. Their ends and results
# can no longer change, though they are still secret. A crash can lose it.
end_fixed = Signal()

# After a shorter delay a match just catches up. After a longer one its people have gone.
SHORTEST_WAIT, LONGEST_WAIT = timedelta(seconds=1), timedelta(minutes=10)

SEALING = ["sealed", "seal_at", "ends_at", "waits"]
REPLAYING = ["home_pending", "away_pending", "decisions", "timeline", "has_captain"]


def seal_due(matches: Iterable[Match]) -> None:
    """Seal what is due, and bring these copies up to date. If nothing is, it makes no query."""
    now = clock.now()
    if due := [match for match in matches if match.awaits_seal(now)]:
        fresh = {match.pk: match for match in seal([match.pk for match in due])}
        for match in due:
            for field in SEALING + REPLAYING if match.pk in fresh else ():
                setattr(match, field, getattr(fresh[match.pk], field))


def catch_up(matches: Iterable[Match]) -> None:
    """`seal_due` for a page. If the database cannot be written, the matches are shown waiting."""
    try:
        seal_due(matches)
    except Error as error:
        if not is_outage(error):
            raise
        outages.note()
        logger.warning("Spells could not be sealed: %s", error)


@transaction.atomic
def seal(match_ids: Collection[int]) -> list[Match]:
    """New copies of these matches, with every spell sealed whose calls have closed."""
    matches = list(_locked(Match.objects.filter(pk__in=match_ids)))
    now = clock.now()
    due = [match for match in matches if match.awaits_seal(now)]
    for match in due:
        _wait_out_any_outage(match, now)
    _seal(due, until=now)
    return matches


@transaction.atomic(savepoint=False)
def seal_everything(matches: QuerySet[Match]) -> None:
    """Close all calls now, for a skip to the end. Those already made are played."""
    _seal(list(_locked(matches.filter(seal_at__isnull=False))), until=None)


def schedule(match: Match) -> None:
    """Work out, in memory, when the next spell is to be sealed and when the match would end."""
    assert match.timeline
    unsealed = _calls_events(match)[match.sealed :]
    match.seal_at = reveal.scheduled_at(match, unsealed[0]) if unsealed else None
    match.ends_at = reveal.scheduled_at(match, match.timeline[-1])


def count(match: Match) -> int:
    return len(_calls_events(match))


def play(match: Match, setup: Setup) -> None:
    """Work the timeline out, in memory, from the seed, the setup, the plans and the decisions."""
    engine, seed = engine_of(setup, match.engine), bytes.fromhex(match.seed)
    match.timeline = engine.timeline(seed, setup, match.plans, match.decisions)
    match.has_captain = any(event["type"] == "captain_spin" for event in match.timeline)


def _locked(matches: QuerySet[Match]) -> QuerySet[Match]:
    # In order of id, so that two processes that seal one room cannot deadlock.
    return matches.select_for_update(no_key=True).order_by("pk")


def _seal(matches: Sequence[Match], until: datetime | None) -> None:
    decided = [match for match in matches if match.home_pending or match.away_pending]
    for match in decided:
        _play_decisions(match)
    for match in matches:
        match.sealed = sum(
            until is None or reveal.scheduled_at(match, event) <= until
            for event in _calls_events(match)
        )
        schedule(match)
    if decided:
        save_all(Match, decided, SEALING + REPLAYING)
    if by_plan := [match for match in matches if match not in decided]:
        save_all(Match, by_plan, SEALING)
    if fixed := [match for match in matches if match.seal_at is None]:
        transaction.on_commit(partial(end_fixed.send_robust, Match, matches=fixed))


def _play_decisions(match: Match) -> None:
    match.decisions = {side.value: match.decisions_of(side) for side in Side}
    match.home_pending, match.away_pending = {}, {}
    play(match, from_json(match.setup or {}))


def _wait_out_any_outage(match: Match, now: datetime) -> None:
    """Resume where the match stopped, so that its people still call the spells that are left."""
    assert match.seal_at
    late = now - match.seal_at
    if SHORTEST_WAIT < late < LONGEST_WAIT and outages.any_between(match.seal_at, now):
        held = _calls_events(match)[match.sealed]
        match.waits.append({"seq": held["seq"], "ms": late // timedelta(milliseconds=1)})


def _calls_events(match: Match) -> list[Json]:
    """Each spell has one, which shows both calls. It begins as they close."""
    return [event for event in match.timeline or [] if event["type"] == "calls"]
