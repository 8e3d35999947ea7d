"""Repeatable seasons in seconds: the real tasks, on a throw-away database and a movable clock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from celery import current_app
from django.conf import settings
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.utils import ConnectionHandler
from django.test import override_settings

from leagues.hosting import founding
from leagues.matchday import deadlines
from leagues.models import League
from leagues.rules.presets import Divisions
from leagues.rules.shapes import LEAGUE
from matches.engine.formats import Rules

Stage = League.Stage

START = datetime(2002, 8, 10, 15, tzinfo=UTC)


class _World:
    time = START
    random = Random(0)


def now() -> datetime:
    return _World.time


def next_seed() -> bytes:
    return _World.random.randbytes(32)


@contextmanager
def sandbox(seed: int | str, stored: bytes = b"") -> Iterator[Path]:
    """Puts the site's own data out of reach, and yields an SQLite file: `stored`, or a new one."""
    _World.time, _World.random = START, Random(str(seed))
    overrides = override_settings(
        FTBL_CLOCK=f"{__name__}.now",
        FTBL_SEEDS=f"{__name__}.next_seed",
        CHANNEL_LAYERS={},
        CELERY_BROKER_URL="memory://localhost",
        CELERY_TASK_ALWAYS_EAGER=True,
        CELERY_TASK_EAGER_PROPAGATES=True,
    )
    with TemporaryDirectory(prefix="ftbl-") as folder, overrides:
        path = Path(folder, "simulation.sqlite3")
        path.write_bytes(stored)
        with _database(path):
            call_command("migrate", verbosity=0)
            yield path


def robot_league(
    format: str, clubs: int | Divisions, rules: str = Rules.STANDARD, shape: str = LEAGUE
) -> League:
    plan = founding.Plan(
        "Simulation",
        clubs,
        format,
        management=True,
        kind=League.Kind.EXHIBITION,
        rules=rules,
        shape=shape,
        # Names go into the draws, and a seed must give the season that it has always given.
        distinct_surnames=False,
    )
    league = founding.found_league(plan)
    founding.start(league)
    league.refresh_from_db()
    return league


def wait_until(moment: datetime) -> None:
    _World.time = max(_World.time, moment)


def step(league: League) -> None:
    """Move the clock to the league's deadline, and run the task that is then due."""
    assert league.due_at, "the league is waiting for a person"
    wait_until(league.due_at)
    current_app.tasks[deadlines.TASKS[league.stage]].delay(league.pk)
    league.refresh_from_db()


def play_season(league: League) -> Iterator[int]:
    """Play on to the end of a season, yielding the number of each round as it is settled."""
    if not league.allows.managers:
        League.objects.filter(pk=league.pk).update(skip=League.Skip.SEASON)  # nobody is watching
    while True:
        number, in_season = league.round_number, league.stage not in (Stage.DRAW, Stage.FINISHED)
        step(league)
        is_over = league.stage == Stage.FINISHED
        if in_season and (is_over or league.round_number > number):
            yield number
        if is_over:
            return


@contextmanager
def _database(path: Path) -> Iterator[None]:
    sqlite = settings.SQLITE | {"NAME": path}
    real = connections[DEFAULT_DB_ALIAS]
    connections[DEFAULT_DB_ALIAS] = ConnectionHandler({DEFAULT_DB_ALIAS: sqlite})[DEFAULT_DB_ALIAS]
    try:
        yield
    finally:
        connections[DEFAULT_DB_ALIAS].close()
        connections[DEFAULT_DB_ALIAS] = real
