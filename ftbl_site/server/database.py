import sqlite3
from contextlib import AbstractContextManager, nullcontext

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from filelock import FileLock

from ftbl_site.server.data_folder import require_writable

SQLITE_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_READONLY,
}
POSTGRES_READ_ONLY = "25006"


def set_up_database() -> None:
    """Make it, or bring it up to date, for a command that may be the first ever run."""
    try:
        with _alone():
            call_command("migrate", verbosity=0)
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from None


def is_outage(error: BaseException | None) -> bool:
    """Whether the database is busy, full or out of reach, rather than wrongly asked."""
    if not isinstance(error, DatabaseError | InterfaceError):
        return False
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in SQLITE_OUTAGES  # the higher bits give details
    read_only = getattr(error.__cause__, "sqlstate", None) == POSTGRES_READ_ONLY
    return read_only or isinstance(error, OperationalError | InterfaceError)


def _alone() -> AbstractContextManager[object]:
    """Two commands that start together would both try to make the same tables."""
    if connection.vendor != "sqlite":
        return nullcontext()
    require_writable(settings.FTBL_DATA_DIR)
    return FileLock(settings.FTBL_DATA_DIR / "migration.lock")
