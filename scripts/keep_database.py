"""Make the small database that every later release must open, verify and play on.

python -m scripts.keep_database     (once for each release that changes what is stored)
"""

import lzma
from dataclasses import replace
from datetime import time, timedelta
from importlib.metadata import version

from django.db import connection

from ftbl_site.accounts import bots
from ftbl_site.accounts.guests import new_guest
from ftbl_site.accounts.models import User
from leagues import simulation
from leagues.hosting import careers, founding, friendlies, joining
from leagues.matchday import orders, seasons, skipping
from leagues.models import League
from leagues.parties import leading, lifetime, seating
from leagues.rules.presets import PRESETS
from leagues.rules.timetable import Timetable
from matches import calling
from matches.engine.formats import Rules
from matches.models import Match
from tests.support import ROOT

KEPT = ROOT / "tests" / "releases"
PYRAMID = [division[:3] for division in PRESETS["england-2002"][:2]]
WEEKLY = Timetable((4,), (time(16),), "Europe/London")


def main() -> None:
    with simulation.sandbox(seed=1) as database:
        _fill()
        snapshot = database.with_name("snapshot")
        connection.cursor().execute("VACUUM INTO %s", [str(snapshot)])
        target = KEPT / f"{version('ftbl')}.sqlite3.xz"
        target.write_bytes(lzma.compress(snapshot.read_bytes()))
    print(target)


def _fill() -> None:
    """Every league is left with a round in play."""
    owner, friend = new_guest(), new_guest()
    bots.create("Kept")
    for rules in Rules:
        friendlies.play(friendlies.send_challenge(owner, rules), friend, 1)
        for format, timetable in ("wheel", None), ("pitch", WEEKLY):
            plan = founding.Plan(f"Kept {format}", PYRAMID, format, timetable=timetable)
            _hosted(replace(plan, public=False, management=True, rules=rules), owner, friend)
    _career(owner)
    _party(owner, friend)
    friendlies.queue_due_friendlies()


def _hosted(plan: founding.Plan, owner: User, friend: User) -> None:
    """In its second season, with an order given."""
    league = founding.found_league(plan, owner)
    club = joining.join(league, friend)
    founding.start(league)
    _into_season_2(league)
    club.league = league
    if fixture := orders.open_fixture(club):
        orders.give_order(club, fixture.pk, 2, word="kept")
    league.room.chat.create(author=friend, text="Still here in the next release?")


def _career(manager: User) -> None:
    plan = founding.Plan("Kept career", PYRAMID, public=False, management=True)
    league = founding.found_league(
        replace(plan, kind=League.Kind.CAREER, rules=Rules.TOUCHLINE), manager
    )
    careers.allow_sackings(league, manager)
    founding.start(league)
    _into_season_2(league)


def _party(lead: User, guest: User) -> None:
    """In its first match, with a call that is not yet sealed."""
    league = lifetime.throw_party(new_guest()).league
    for user, name in (lead, "Sam"), (guest, "Priya"):
        seating.arrive(league, user, league.invite_token, name)
    leading.start(league, lead, "league", "wheel")
    _play_until(league, 1)
    match = Match.objects.filter(room=league.room_id).earliest("pk")
    assert match.seal_at
    simulation.wait_until(match.seal_at - timedelta(seconds=1))
    calling.decide(match, lead, 1, {"call": "press"})


def _into_season_2(league: League) -> None:
    _play_until(league, None)
    seasons.play_again(league)
    _play_until(league, 3)


def _play_until(league: League, round_number: int | None) -> None:
    """That round is in play, or with None the season is over."""
    league.refresh_from_db()
    while league.stage != League.Stage.FINISHED:
        if (league.round_number, league.stage) == (round_number, League.Stage.PLAYING):
            return
        if league.due_at:
            simulation.step(league)
        else:
            skipping.watch_round(league)
            league.refresh_from_db()


if __name__ == "__main__":
    main()
