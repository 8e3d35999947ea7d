"""Solo: nothing is played until the one manager says so."""

from datetime import datetime

from leagues.rules.paces.base import BREATHER, Managers, Pace, PacedLeague


class Solo(Pace):
    label = "Solo"
    can_skip = True

    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime | None:
        if league.skip or league.watch_next_round:
            return league.stage_since
        return league.stage_since + BREATHER if managers.any_ready else None

    def note_kick_off(self, league: PacedLeague) -> None:
        league.watch_next_round = False
        if not league.skip:
            league.skipped_from = None

    def resume(self, league: PacedLeague, now: datetime) -> None:
        """He has had all the time that he wanted."""

    def reset(self, league: PacedLeague) -> None:
        league.skip, league.watch_next_round = "", False
