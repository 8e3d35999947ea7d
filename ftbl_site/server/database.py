from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from ftbl_site.server.data_folder import require_writable


def set_up_database() -> None:
    """Make it, or bring it up to date, for a command that may be the first ever run."""
    if connection.vendor == "sqlite":
        require_writable(settings.FTBL_DATA_DIR)
    try:
        call_command("migrate", verbosity=0)
    except DatabaseError as error:
        raise CommandError(f"Cannot use the database: {str(error).splitlines()[0]}") from None
