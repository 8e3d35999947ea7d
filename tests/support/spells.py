"""Calls and outages, for the tests of sealing."""

from contextlib import contextmanager

from django.db import OperationalError, connection

from matches import calling, reveal
from matches.engine.teams import Position
from matches.models import Match
from tests.support.setups import pitch_setup, wheel_setup

BENCH = [(12 + at, f"Reserve {at}", line, 60) for at, line in enumerate([*Position] * 2)]
GAMES = {
    "wheel": {"setup": wheel_setup()},
    "wheel tie": {"setup": wheel_setup(knockout=True, home_order=1, away_order=1)},
    "pitch": {"setup": pitch_setup(), "benches": (BENCH, BENCH)},
    "pitch tie": {"setup": pitch_setup(knockout=True), "benches": (BENCH, BENCH)},
}


def stored(match):
    return Match.objects.get(pk=match.pk)


def call(match, user, spell, name):
    calling.decide(stored(match), user, spell, {"call": name})
    return name


def last_shown(match):
    event = reveal.events(match)[-1]
    return event["type"], event.get("spell")


@contextmanager
def refusing(*verbs):
    """The database is out for statements that begin with these words, or for all."""

    def refuse(execute, sql, *details):
        if any(verb in sql for verb in verbs or [""]):
            raise OperationalError("the disk is full")
        return execute(sql, *details)

    with connection.execute_wrapper(refuse):
        yield
