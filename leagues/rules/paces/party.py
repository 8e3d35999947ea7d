"""Party: like Live, but it waits only briefly, since somebody is always in the kitchen."""

from datetime import datetime, timedelta

from leagues.rules.paces.base import Managers, Pace, PacedLeague

SHORTEST_WAIT = timedelta(seconds=10)  # to read the table on the big screen, and to predict
LONGEST_WAIT = timedelta(seconds=15)
FIRST_WAIT = timedelta(seconds=20)  # to read how the calls work


class Party(Pace):
    label = "Party"

    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime:
        if not managers.awaited_since:
            return league.stage_since + SHORTEST_WAIT
        return league.stage_since + (FIRST_WAIT if league.round_number == 1 else LONGEST_WAIT)
