"""When a league's next round and next season begin: one class a pace."""

from leagues.rules.paces import continuous, live, party, scheduled, solo
from leagues.rules.paces.base import Pace

PACES: dict[str, Pace] = {
    "live": live.Live(),
    "scheduled": scheduled.Scheduled(),
    "solo": solo.Solo(),
    "continuous": continuous.Continuous(),
    "party": party.Party(),
}


def pace_choices() -> list[tuple[str, str]]:
    return [(name, pace.label) for name, pace in PACES.items()]


def hosts_paces() -> dict[str, Pace]:
    return {name: pace for name, pace in PACES.items() if pace.offer}
