"""Faults that the run's own processes act out while a file is in their data folder."""

from datetime import UTC, datetime, timedelta
from pathlib import Path

from django.conf import settings

SET_BACK = timedelta(hours=1)


def clock_switch() -> Path:
    return Path(settings.FTBL_DATA_DIR, "clock-is-set-back")


def failure_switch(league_id: int) -> Path:
    return Path(settings.FTBL_DATA_DIR, f"league-{league_id}-fails")


def now() -> datetime:
    """For FTBL_CLOCK."""
    return datetime.now(UTC) - SET_BACK * clock_switch().exists()
