"""The real site, adding one byte to a file for each database query."""

from typing import Any

from django.conf import settings
from django.db.backends.signals import connection_created

from ftbl_site.asgi import application

__all__ = ["application"]

_tally = (settings.FTBL_DATA_DIR / "queries").open("ab", buffering=0)


def _count(execute: Any, *query: Any) -> Any:
    _tally.write(b".")
    return execute(*query)


def _start_counting(connection: Any, **kwargs: Any) -> None:
    connection.execute_wrappers[:] = [_count]


connection_created.connect(_start_counting)
