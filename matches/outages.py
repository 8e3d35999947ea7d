"""When this process was last unable to seal a spell.

A seal is late either because nobody was looking, or because the site was down. Only in the second
case should the match wait for its people, and only a process that saw the outage can tell.
"""

import threading
from datetime import UTC, datetime
from time import monotonic

from ftbl_site import clock

PATIENCE = 1.5  # seconds; work that is held up for longer has met an outage

# Before it started, it could seal nothing. `clock` cannot be read while Django is being set up.
_last_seen: datetime | None = datetime.now(UTC)
_this_thread = threading.local()


def note() -> None:
    global _last_seen
    _last_seen = clock.now()


def forget() -> None:
    global _last_seen
    _last_seen = None


def begin_work(**_: object) -> None:
    _this_thread.began = monotonic()


def end_work(**_: object) -> None:
    _this_thread.began = None


def any_between(start: datetime, end: datetime) -> bool:
    # A request or a task may wait out a short outage for its connection, and so never fail.
    began = getattr(_this_thread, "began", None)
    if began is not None and monotonic() - began > PATIENCE:
        return True
    return _last_seen is not None and start <= _last_seen <= end
