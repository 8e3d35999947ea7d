"""Continuous: robots play round after round and season after season, waiting for nobody."""

from datetime import datetime, timedelta

from leagues.rules.paces.base import BREATHER, Managers, Pace, PacedLeague

LAP_OF_HONOUR = timedelta(seconds=10)


class Continuous(Pace):
    label = "Round the clock"

    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime:
        return league.stage_since + BREATHER

    def new_season_time(self, league: PacedLeague, managers: Managers) -> datetime:
        return league.stage_since + LAP_OF_HONOUR
