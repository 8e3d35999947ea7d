"""When this process was last unable to seal a spell.

A seal is late either because nobody was looking, or because the site was down. Only in the second
case should the match wait for its people, and only a process that saw the outage can tell.
"""

from datetime import UTC, datetime

from ftbl_site import clock

# Before it started, it could seal nothing. `clock` cannot be read while Django is being set up.
_last_seen: datetime | None = datetime.now(UTC)


def note() -> None:
    global _last_seen
    _last_seen = clock.now()


def forget() -> None:
    global _last_seen
    _last_seen = None


def any_between(start: datetime, end: datetime) -> bool:
    return _last_seen is not None and start <= _last_seen <= end
