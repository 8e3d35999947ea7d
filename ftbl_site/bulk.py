"""Updating and deleting many rows at once."""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet

DELETED_AT_ONCE = 500


def save_all(model: type[Model], rows: Iterable[Any], fields: Sequence[str]) -> None:
    """Store some fields of existing rows: models, or any values with an `id` and those fields.

    Call it inside a transaction. One statement is run for all the rows, because `bulk_update`
    builds a CASE branch for each value, which takes longer than playing the round.
    """
    connection = connections[DEFAULT_DB_ALIAS]
    quote = connection.ops.quote_name
    columns: list[Any] = [model._meta.get_field(name) for name in fields]
    assignments = ", ".join(f"{quote(each.column)} = %s" for each in columns)
    values = [
        [each.get_db_prep_save(getattr(row, each.attname), connection) for each in columns]
        + [row.id]
        for row in rows
    ]
    with connection.cursor() as cursor:
        cursor.executemany(
            f"UPDATE {quote(model._meta.db_table)} SET {assignments} WHERE id = %s", values
        )


def delete_in_batches(rows: QuerySet[Any]) -> None:
    """Django names every row in one statement, and SQLite may allow only 32,766 variables."""
    while batch := list(rows.values_list("pk", flat=True)[:DELETED_AT_ONCE]):
        rows.model.objects.filter(pk__in=batch).only("pk").delete()


def save(row: Model, fields: Sequence[str]) -> None:
    """Store a new row, or else these fields of an old one, without the cost of building a query."""
    if row.pk is None:
        row.save()
    else:
        save_all(type(row), [row], fields)
