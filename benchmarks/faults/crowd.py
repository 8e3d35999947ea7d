"""The leagues that are played through the faults, and the people in them."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from itertools import cycle, islice
from random import Random
from threading import Event, Thread

from django.db import Error, connection

from benchmarks.faults.callers import Caller
from benchmarks.faults.people import Manager, Viewer, signed_in
from ftbl_site import clock
from ftbl_site.accounts.models import User
from leagues.hosting import founding, joining, owning
from leagues.models import Club, Fixture, League
from matches.engine.formats import Rules
from matches.engine.setups import Format
from matches.engine.teams import Side
from matches.models import Match
from tests.support.processes import wait_for

# Format, clubs and rules. Leagues of two end a season, and pay its prizes, every other round.
LEAGUES = [
    (Format.WHEEL, 2, Rules.TOUCHLINE),
    (Format.WHEEL, 2, Rules.STANDARD),
    (Format.WHEEL, 4, Rules.TOUCHLINE),
    (Format.WHEEL, 2, Rules.TOUCHLINE),
    (Format.PITCH, 4, Rules.TOUCHLINE),
    (Format.PITCH, 4, Rules.STANDARD),
]
LONGEST_MATCH = 180  # seconds
STUCK_AFTER = timedelta(seconds=20)

logging.getLogger("psycopg.pool").setLevel(logging.ERROR)


class Crowd:
    def __init__(self, leagues: int, sites: Sequence[str], random: Random) -> None:
        self._sites, self._done, self._random = list(sites), Event(), Random(random.random())
        for number, (format, clubs, rules) in enumerate(islice(cycle(LEAGUES), leagues), 1):
            _found(founding.Plan(f"League {number}", clubs, format, management=True, rules=rules))
        self.managers = [
            Manager(club, sites, self._done, Random(random.random()))
            for club in Club.objects.select_related("league", "manager")
        ]
        self._browsers = {each.club.pk: signed_in(each.session) for each in self.managers}
        self.viewers: list[Viewer] = []
        self._usher = Thread(target=self._keep_seating, daemon=True)

    @property
    def callers(self) -> list[Caller]:
        return [each for each in self.viewers if isinstance(each, Caller) and each.seen]

    def arrive(self) -> None:
        for person in (*self.managers, self._usher):
            person.start()
        wait_for(lambda: any(viewer.seen for viewer in self.viewers), "the first kick-off")

    def go_home(self) -> None:
        """Let the rounds in play finish, and start no more."""
        self._done.set()
        for league in League.objects.all():
            owning.set_paused(league, True)
        for person in (*self.managers, self._usher):
            person.join()
        self._seat_viewers()
        # Whatever is still unfinished after these waits, the audit reports.
        with suppress(TimeoutError):
            wait_for(_all_are_at_rest_or_stuck, "full time", LONGEST_MATCH)
            played = set(Match.objects.exclude(kicked_off_at=None).values_list("pk", flat=True))
            watching = [viewer for viewer in self.viewers if viewer.match_id in played]
            wait_for(lambda: all(viewer.saw_the_end for viewer in watching), "the viewers", 10)
        for viewer in self.viewers:
            viewer.leaving.set()
        for viewer in self.viewers:
            viewer.join()
        for browser in self._browsers.values():
            browser.close()

    def _keep_seating(self) -> None:
        while not self._done.wait(0.5):
            with suppress(Error):
                self._seat_viewers()
            connection.close()

    def _seat_viewers(self) -> None:
        """Each match gets a viewer on each web process, from the moment its orders open.

        Under the Touchline rules they are its two managers.
        """
        watched = {viewer.match_id for viewer in self.viewers}
        unwatched = Fixture.objects.exclude(match=None).exclude(match__in=watched)
        for match_id, rules, *clubs in unwatched.values_list(
            "match", "match__rules", "home", "away"
        ):
            for side, club, sites in zip(
                Side, clubs, (self._sites, self._sites[::-1]), strict=True
            ):
                viewer = Viewer(match_id, sites)
                if rules == Rules.TOUCHLINE:
                    random = Random(self._random.random())
                    viewer = Caller(match_id, sites, side, self._browsers[club], random)
                self.viewers.append(viewer)
                viewer.start()


def _all_are_at_rest_or_stuck() -> bool:
    return not League.objects.filter(due_at__gt=clock.now() - STUCK_AFTER).exists()


def _found(plan: founding.Plan) -> None:
    names = [f"{plan.name}, manager {number}" for number in range(plan.sizes[0])]
    owner, *others = [User.objects.create(username=name) for name in names]
    league = founding.found_league(plan, owner)
    for user in others:
        joining.join(league, user)
    founding.start(league)
