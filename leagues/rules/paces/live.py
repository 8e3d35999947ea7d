"""Live: a round starts when everybody is ready, or when time is up."""

from datetime import datetime, timedelta

from leagues.rules.paces.base import BREATHER, ORDERS_TIME, Managers, Pace, PacedLeague


class Live(Pace):
    label = "Live"
    offer = "All in one go. A round starts when everyone is ready, or after 30 seconds."
    frees_silent_seats = True
    kept_when_deserted = timedelta(days=1)

    def kick_off_time(self, league: PacedLeague, managers: Managers) -> datetime:
        return when_ready(league, managers)


def when_ready(league: PacedLeague, managers: Managers) -> datetime:
    opened = league.stage_since
    if awaited := managers.awaited_since:
        # A late arrival gets the whole time too, but a stream of them can only double the wait.
        return min(max(opened, *awaited), opened + ORDERS_TIME) + ORDERS_TIME
    if league.round_number == 2:
        return max(opened + BREATHER, league.created_at + league.allows.entry_time)
    return opened + BREATHER
