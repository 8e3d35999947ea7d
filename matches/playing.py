"""A match's life: opened with its seed, played in one go, then revealed by the clock.

Under the Touchline rules what has not been shown may be played again: see `spells`.
"""

from collections.abc import Iterable, Sequence
from datetime import datetime

from django.db import transaction

from ftbl_site import clock
from ftbl_site.bulk import insert_all, save_all
from matches import reveal, spells
from matches.engine.formats import Engine, Setup
from matches.engine.registry import engine_of
from matches.engine.touchline.plans import from_recipes
from matches.models import Match
from matches.seeds import new_seed

PLAYED = ["home", "away", "kicked_off_at", "ends_at", "engine", "setup", "has_captain"]
CALLED = ["rules", "home_caller", "away_caller", "recipes", "decisions", "seal_at"]


def open_matches(matches: Sequence[Match]) -> None:
    """Store new matches, each with the seed that its commitment promises."""
    for match in matches:
        match.seed = new_seed().hex()
    insert_all(Match, matches)


def work_out(match: Match, setup: Setup) -> Setup:
    """Play the match in memory. Nothing is stored, so this needs no transaction.

    Under Touchline the sides follow the match's `recipes`, or else play soundly.
    The setup that is returned has their plans sealed into it.
    """
    plans = from_recipes(setup, match.recipes) if match.recipes else None
    engine: Engine[Setup] = engine_of(setup)
    setup, match.plans = engine.seal(bytes.fromhex(match.seed), setup, plans)
    match.rules, match.engine, match.setup = setup.rules, engine.version, setup.stored
    match.decisions = {"home": {}, "away": {}} if match.plans else None
    spells.play(match, setup)
    return setup


def kick_off(matches: Sequence[Match], keep: Iterable[Match] | None = None) -> None:
    """Store worked-out matches as starting now, with their callers.

    With `keep`, only those have their timelines and plans stored. The rest are played again
    when read, for which a Touchline match needs `recipes`.
    """
    now = clock.now()
    for match in matches:
        assert match.timeline, "work_out() comes first"
        match.kicked_off_at = now
        match.ends_at = reveal.scheduled_at(match, match.timeline[-1])
        if match.home_caller_id or match.away_caller_id:
            spells.schedule(match)
    _store(matches, keep)


def kick_off_and_end(matches: Sequence[Match], keep: Iterable[Match] | None = None) -> None:
    """The same for matches that are skipped: they are over, and no calls were made."""
    now = clock.now()
    for match in matches:
        match.kicked_off_at = match.ends_at = now
        if match.home_caller_id or match.away_caller_id:
            match.sealed = spells.count(match)
    _store(matches, keep)


def _store(matches: Sequence[Match], keep: Iterable[Match] | None) -> None:
    save_all(Match, matches, [*PLAYED, *CALLED, "sealed"])
    save_all(Match, matches if keep is None else keep, ["timeline", "plans"])


def drop_timelines(matches: Iterable[Match]) -> None:
    """Free the space of finished matches that could have been left out of `keep`."""
    Match.objects.filter(pk__in=[match.pk for match in matches]).update(timeline=None, plans=None)


@transaction.atomic(savepoint=False)
def skip_to_the_end(match_ids: Iterable[int]) -> None:
    matches = Match.objects.filter(pk__in=list(match_ids))
    spells.seal_everything(matches)
    now = clock.now()
    matches.filter(ends_at__gt=now).update(ends_at=now)


def end_by(match_ids: Iterable[int], moment: datetime) -> int:
    """Bring the ends of those that nobody is calling forward, and say how many moved.

    Announce it if any did, so that the hubs read them again.
    """
    moment = max(moment, clock.now())  # what has been shown keeps its time
    matches = Match.objects.filter(pk__in=match_ids, home_caller=None, away_caller=None)
    return matches.filter(seal_at=None, ends_at__gt=moment).update(ends_at=moment)
