"""A clock that tests stop and move. It is kept in a file, so a real server can follow it."""

import os
import pickle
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
        self.is_shared = False

    def now(self):
        return (self.stopped_at or datetime.now(UTC)) + self.ahead

    def advance(self, seconds):
        self.ahead += seconds if isinstance(seconds, timedelta) else timedelta(seconds=seconds)
        if self.is_shared:
            self.publish()

    def move_to(self, moment):
        self.advance(moment - self.now())

    def run(self):
        """Keep pace with real time from here on, and let a server follow."""
        moment, self.stopped_at, self.is_shared = self.now(), None, True
        self.move_to(moment)

    def stop_at(self, moment):
        self.stopped_at = moment - self.ahead
        self.move_to(moment)

    def publish(self):
        draft = shared_file().with_suffix(".draft")
        draft.write_bytes(pickle.dumps(self))
        draft.replace(shared_file())


def shared_file():
    return settings.FTBL_DATA_DIR / "clock"


def now():
    return Clock.in_use.now() if Clock.in_use else datetime.now(UTC)


def now_in_a_server():
    return pickle.loads(Path(os.environ[VARIABLE]).read_bytes()).now()
