"""A clock for FTBL_CLOCK that runs fast, so that an hour of exhibition passes in minutes."""

from datetime import UTC, datetime

SPEED = 30
_STARTED = datetime.now(UTC)


def now() -> datetime:
    return _STARTED + (datetime.now(UTC) - _STARTED) * SPEED
