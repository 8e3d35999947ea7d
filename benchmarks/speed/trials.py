"""One measurement, of whichever checkout is the working directory. It prints JSON.

It uses only names that version 1.0 had, so that both versions are measured by the same code.
"""

import json
import time
from datetime import timedelta
from pathlib import Path
from unittest import mock

from django.db import connection

from ftbl_site.accounts.models import User
from leagues import simulation
from leagues.hosting import careers, exhibitions
from leagues.matchday import skipping
from leagues.models import League

IDLE_HOURS = 3


def season(format: str, rules: str, how: str) -> dict[str, float]:
    """A new career's first season, from its draw to its summer."""
    with simulation.sandbox(seed=1) as database:
        manager, club = User.objects.create_user("boss", name="Boss"), careers.STARTING_CLUBS[0]
        by_rules = [] if rules == "standard" else [rules]
        league = careers.start_career(manager, format, 4, club.name, *by_rules)
        league.refresh_from_db()
        before, began = _megabytes(database), time.process_time()
        while league.stage != League.Stage.FINISHED:
            if league.due_at:
                simulation.step(league)
                continue
            if how == "watched":
                skipping.watch_round(league)
            else:
                skipping.skip(league, League.Skip.SEASON)
            league.refresh_from_db()
        return {"cpu": time.process_time() - began, "megabytes": _megabytes(database) - before}


def idle() -> dict[str, float]:
    """What the exhibitions add to the database in a day, before old seasons are trimmed."""
    with simulation.sandbox(seed=1) as database:
        exhibitions.keep_running()
        before, end = _megabytes(database), simulation.now() + timedelta(hours=IDLE_HOURS)
        while simulation.now() < end:
            simulation.step(League.objects.earliest("due_at"))
        return {"megabytes": (_megabytes(database) - before) * 24 / IDLE_HOURS}


def _megabytes(database: Path) -> float:
    connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
    return database.stat().st_size / 1e6


def main(trial: str, *arguments: str) -> None:
    # A trial runs each task itself, one after another, and not inside the one that queued it.
    with mock.patch("celery.canvas.Signature.apply_async"):
        print(json.dumps(idle() if trial == "idle" else season(*arguments)))
