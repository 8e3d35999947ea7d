import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, InterfaceError, OperationalError, connection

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
LONGEST_MIGRATION = 3600  # seconds


def set_up_database() -> None:
    """Make it, or bring it up to date, for a command that may be the first ever run."""
    try:
        with _alone() if connection.vendor == "sqlite" else nullcontext():
            call_command("migrate", verbosity=0)
    except (DatabaseError, sqlite3.Error) as error:
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from None


def is_outage(error: BaseException | None) -> bool:
    """Whether the database is busy, full or out of reach, rather than wrongly asked."""
    if not isinstance(error, DatabaseError | InterfaceError):
        return False
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in SQLITE_OUTAGES  # the higher bits give details
    read_only = getattr(error.__cause__, "sqlstate", None) == POSTGRES_READ_ONLY
    return read_only or isinstance(error, OperationalError | InterfaceError)


@contextmanager
def _alone() -> Iterator[None]:
    """Two commands that start together would both try to make the same tables.

    The lock is an empty database's: it works on any system, and ends with the process.
    """
    require_writable(settings.FTBL_DATA_DIR)
    path = settings.FTBL_DATA_DIR / "migration-lock"
    with closing(sqlite3.connect(path, timeout=LONGEST_MIGRATION)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
