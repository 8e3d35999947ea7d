"""Sandboxes for benchmarks that play many leagues. Migrating takes longer than a small season."""

from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path

from django.db import connection

from leagues import simulation


def sandbox(seed: int) -> AbstractContextManager[Path]:
    return simulation.sandbox(seed, _migrated())


@cache
def _migrated() -> bytes:
    with simulation.sandbox(0):
        return bytes(connection.connection.serialize())
