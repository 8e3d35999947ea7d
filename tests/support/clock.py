"""A clock that tests stop and move. It is kept in a file, so a real server can follow it."""

import os
from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings

VARIABLE = "FTBL_TEST_CLOCK"


class Clock:
    """Stands still until it is moved, or told to `run`."""

    in_use = None

    def __init__(self):
        self.stopped_at = datetime.now(UTC).replace(microsecond=0)
        self.ahead = timedelta()

    def now(self):
        return (self.stopped_at or datetime.now(UTC)) + self.ahead

    def advance(self, seconds):
        self.ahead += seconds if isinstance(seconds, timedelta) else timedelta(seconds=seconds)
        if not self.stopped_at:
            self.publish()

    def move_to(self, moment):
        self.advance(moment - self.now())

    def run(self):
        """Keep pace with real time from here on."""
        moment, self.stopped_at = self.now(), None
        self.move_to(moment)

    def publish(self):
        draft = shared_file().with_suffix(".draft")
        draft.write_text(str(self.ahead.total_seconds()))
        draft.replace(shared_file())


def shared_file():
    return settings.FTBL_DATA_DIR / "clock"


def now():
    return Clock.in_use.now() if Clock.in_use else datetime.now(UTC)


def now_in_a_server():
    return datetime.now(UTC) + timedelta(seconds=float(Path(os.environ[VARIABLE]).read_text()))
