"""Make the small database that every later release must open, verify and play on.

python -m scripts.keep_database     (once for each release that changes what is stored)
"""

import lzma
from datetime import time
from importlib.metadata import version

from django.db import connection

from ftbl_site.accounts.guests import new_guest
from leagues import simulation
from leagues.hosting import founding, friendlies, joining
from leagues.matchday import orders, seasons
from leagues.rules.presets import PRESETS
from leagues.rules.timetable import Timetable
from tests.support import ROOT

KEPT = ROOT / "tests" / "releases"


def main() -> None:
    with simulation.sandbox(seed=1) as database:
        _fill()
        snapshot = database.with_name("snapshot")
        connection.cursor().execute("VACUUM INTO %s", [str(snapshot)])
        target = KEPT / f"{version('ftbl')}.sqlite3.xz"
        target.write_bytes(lzma.compress(snapshot.read_bytes()))
    print(target)


def _fill() -> None:
    """A league of each format, in its second season, with a round in play and an order given."""
    owner, friend = new_guest(), new_guest()
    friendlies.play(friendlies.send_challenge(owner), friend, 1)
    clubs = [division[:3] for division in PRESETS["england-2002"][:2]]
    weekly = Timetable((4,), (time(16),), "Europe/London")
    for format, timetable in ("wheel", None), ("pitch", weekly):
        plan = founding.Plan(
            f"Kept {format}", clubs, format, public=False, management=True, timetable=timetable
        )
        league = founding.found_league(plan, owner)
        club = joining.join(league, friend)
        founding.start(league)
        league.refresh_from_db()
        list(simulation.play_season(league))
        seasons.play_again(league)
        league.refresh_from_db()
        while (league.round_number, league.stage) != (3, "playing"):
            simulation.step(league)
        club.league = league
        if fixture := orders.open_fixture(club):
            orders.give_order(club, fixture.pk, 2, word="kept")
        league.room.chat.create(author=friend, text="Still here in the next release?")
    friendlies.queue_due_friendlies()


if __name__ == "__main__":
    main()
