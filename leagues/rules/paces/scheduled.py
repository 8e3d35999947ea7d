"""Scheduled: sittings at set times. A sitting's later rounds follow as in a Live league."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import chain, repeat

from leagues.rules.paces.base import ORDERS_TIME, Managers, Pace, PacedLeague
from leagues.rules.paces.live import when_ready
from leagues.rules.timetable import Timetable

SITTING_LAPSES = timedelta(hours=1)  # after a longer pause its managers have gone home
LATEST_START = timedelta(hours=3)  # for a sitting that has to wait for those before it
GIVEN_UP = timedelta(days=30)  # with no manager seen for so long, no new season begins


class Scheduled(Pace):
    label = "Scheduled"
    offer = "Over days or weeks, at set times. Whoever is away still gets a match."
    # It may have been waiting for a week when its last manager left.
    kept_when_deserted = timedelta(days=30)

    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime:
        if self.has_set_time(league):
            return next(_sittings(league))
        return when_ready(league, managers)

    def new_season_time(self, league: PacedLeague, managers: Managers) -> datetime | None:
        """Halfway to the next sitting, which leaves time both to gloat and to prepare."""
        if league.stage_since - managers.last_seen > GIVEN_UP:
            return None
        return league.stage_since + (next(_sittings(league)) - league.stage_since) / 2

    def has_set_time(self, league: PacedLeague) -> bool:
        return not league.sitting_rounds_left and next(_sittings(league)) > league.stage_since

    def ends_sitting(self, league: PacedLeague) -> bool:
        return not league.sitting_rounds_left

    def planned_kick_offs(self, league: PacedLeague, in_play: bool) -> Iterator[datetime]:
        """A sitting's first round is exact unless the sitting before overruns. The rest are not."""
        a_round = timedelta(seconds=league.round_seconds)
        # Not from the deadline: during a round, that is its secret last whistle.
        free = league.stage_since + (a_round if in_play else ORDERS_TIME)
        if not in_play and self.has_set_time(league):
            free = league.stage_since
        rounds = Timetable.from_json(league.timetable).rounds
        later = chain.from_iterable(repeat(each, rounds) for each in _sittings(league))
        for sitting in chain(repeat(free, league.sitting_rounds_left), later):
            yield (kick_off := max(sitting, free))
            free = kick_off + a_round

    def note_kick_off(self, league: PacedLeague) -> None:
        if not league.sitting_rounds_left:
            league.sitting_at = min(next(_sittings(league)), league.stage_since)
            league.sitting_rounds_left = Timetable.from_json(league.timetable).rounds
        league.sitting_rounds_left -= 1

    def resume(self, league: PacedLeague, now: datetime) -> None:
        if now - league.stage_since > SITTING_LAPSES:
            league.sitting_rounds_left = 0
        league.sitting_at, league.stage_since = None, now

    def reset(self, league: PacedLeague) -> None:
        league.sitting_at, league.sitting_rounds_left = None, 0


def _sittings(league: PacedLeague) -> Iterator[datetime]:
    """Those still to begin. The first has passed if its time came during the one before."""
    now = league.stage_since
    after = max(league.sitting_at, now - LATEST_START) if league.sitting_at else now
    return Timetable.from_json(league.timetable).sittings(after)
