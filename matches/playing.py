"""A match's life: opened with its seed, played in one go, then revealed by the clock."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from ftbl_site import clock
from ftbl_site.bulk import save_all
from matches.engine.formats import Setup
from matches.engine.registry import engine_for
from matches.models import Match
from matches.seeds import new_seed

PLAYED = ["home", "away", "kicked_off_at", "ends_at", "engine", "setup", "timeline", "has_captain"]


def open_matches(matches: Sequence[Match]) -> None:
    """Store new matches, each with the seed that its commitment promises."""
    for match in matches:
        match.seed = new_seed().hex()
    Match.objects.bulk_create(matches)


def work_out(match: Match, setup: Setup) -> None:
    """Play the match in memory. Nothing is stored, so this needs no transaction."""
    engine = engine_for(setup.format)
    match.engine = engine.version
    match.setup = setup.to_json()
    match.timeline = engine.timeline(bytes.fromhex(match.seed), setup)
    match.has_captain = any(event["type"] == "captain_spin" for event in match.timeline)


def kick_off(matches: Sequence[Match]) -> None:
    """Store worked-out matches as starting now."""
    now = clock.now()
    for match in matches:
        assert match.timeline, "work_out() comes first"
        match.kicked_off_at = now
        match.ends_at = now + timedelta(milliseconds=match.timeline[-1]["offset"])
    save_all(Match, matches, PLAYED)


def skip_to_the_end(match_ids: Iterable[int]) -> None:
    now = clock.now()
    Match.objects.filter(pk__in=match_ids, ends_at__gt=now).update(ends_at=now)
