"""How the files beside this were made: release 1.0.0 with a league in every awkward state.

It runs only in a checkout of that release, with this folder copied in:
python -m tests.releases.busy.make
"""

import json
import lzma
import os
from datetime import time
from pathlib import Path

import django

HERE = Path(__file__).parent


def fill():
    from ftbl_site.accounts.models import User
    from leagues import simulation
    from leagues.club import teamsheets, transfers
    from leagues.hosting import founding, friendlies, joining
    from leagues.matchday import kickoff, orders, seasons, skipping
    from leagues.rules import lineups
    from leagues.rules.presets import PRESETS
    from leagues.rules.timetable import Timetable

    ann, ben, cat = (User.objects.create_user(name) for name in ("Ann", "Ben", "Cat"))
    pyramid = [division[:3] for division in PRESETS["england-2002"][:2]]

    def found(name, *people, clubs=4, start=True, **plan):
        league = founding.found_league(founding.Plan(name, clubs, **plan), *people[:1])
        for person in people[1:]:
            joining.join(league, person)
        if start:
            founding.start(league)
        return league

    def until(league, stage, round_number=None):
        league.refresh_from_db()
        while league.stage != stage or round_number not in (None, league.round_number):
            simulation.step(league)
        return league

    def order(league, person):
        club = league.clubs.get(manager=person)
        orders.give_order(club, orders.open_fixture(club).pk, 2)

    challenge = friendlies.send_challenge(ann)
    friendlies.play(challenge, ben, 1)
    found("Lobby", ann, ben, start=False)

    silent = until(found("Silence", ann, ben), "orders")
    for number in range(2, 5):
        order(silent, ann)
        until(silent, "orders", number)
        friendlies.queue_due_friendlies()
    friendlies.play(challenge, ben, 2)
    friendlies.play(challenge, ann, 2)

    weekly = Timetable((4,), (time(16),), "UTC", rounds=2)
    changes = found("Changes", ann, ben, clubs=pyramid, management=True, timetable=weekly)
    seat = until(changes, "orders", 5).clubs.get(manager=ben)
    friendlies.queue_due_friendlies()
    joining.leave(changes, ben)
    simulation.step(until(changes, "playing"))
    joining.join(changes, cat, seat.pk)
    for club in changes.clubs.filter(manager=None):
        joining.join(changes, User.objects.create_user(f"Late{club.number}"), club.pk)
    until(changes, "finished")
    club = until(changes, "playing", 4).clubs.get(manager=cat)
    orders.set_standing_order(club, 4)
    cheapest = changes.players.listed().exclude(club=club).order_by("asking_price").first()
    transfers.place_bid(club, cheapest, cheapest.asking_price)

    career = found("Career", cat, clubs=pyramid, kind="career", management=True, format="pitch")
    skipping.skip(until(career, "orders"), "season")
    seasons.play_again(until(career, "finished"))
    skipping.skip(until(career, "orders"), "needed")
    career.refresh_from_db()
    while career.due_at:
        simulation.step(career)

    until(found("Robots", clubs=2, kind="exhibition"), "playing")

    crashed = until(found("Crashed", ann, public=False), "orders")
    club = crashed.clubs.get(manager=ann)
    eleven = lineups.pick(club.players.footballers(), "5-4-1").players
    teamsheets.set_lineup(club, "5-4-1", [each.id for each in eleven])
    orders.set_standing_order(club, 5)
    simulation._World.time = crashed.due_at
    kickoff.freeze(crashed.pk)


def main():
    from django.db import connection

    from leagues import simulation
    from tests.releases.busy.survey import survey

    with simulation.sandbox(seed=5) as database:
        fill()
        seen = {"at": simulation.now().isoformat(), "survey": survey()}
        (HERE / "survey.json.xz").write_bytes(lzma.compress(json.dumps(seen).encode()))
        snapshot = database.with_name("snapshot")
        connection.cursor().execute("VACUUM INTO %s", [str(snapshot)])
        (HERE / "database.xz").write_bytes(lzma.compress(snapshot.read_bytes()))


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "ftbl_site.settings"
    django.setup()
    main()
