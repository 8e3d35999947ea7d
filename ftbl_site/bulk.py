"""Inserting, updating and deleting many rows at once.

`bulk_create` and `bulk_update` build an expression for each value, which takes longer than playing
the round that is being stored. These send the values as they are. Call them inside a transaction.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import attrgetter
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.models import Model, QuerySet

T = TypeVar("T")

DELETED_AT_ONCE = 500
VALUES_AT_ONCE = 10_000  # SQLite may allow only 32,766 in a statement
# The database takes these fields' values just as Python holds them.
PLAIN = (
    models.BooleanField,
    models.CharField,
    models.FloatField,
    models.ForeignKey,
    models.IntegerField,
)


def insert_all(model: type[Model], rows: Sequence[Any], fields: Sequence[str] = ()) -> list[int]:
    """Store new rows, and return their ids: models, or any values that have these fields.

    Other fields get their default, which is worked out once. Models are given their ids.
    """
    if not rows:
        return []
    every: list[Any] = [each for each in model._meta.concrete_fields if not each.primary_key]
    columns = [
        _column(each, rows)
        if not fields or each.name in fields or each.attname in fields
        else _prepared(each, [each.get_default()]) * len(rows)
        for each in every
    ]
    names, ids = ", ".join(_quoted(each.column) for each in every), []
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        for batch in _batches(list(zip(*columns, strict=True)), VALUES_AT_ONCE // len(every)):
            values = ", ".join([_places(len(every))] * len(batch))
            cursor.execute(
                f"INSERT INTO {_table(model)} ({names}) VALUES {values} RETURNING id",
                list(chain.from_iterable(batch)),
            )
            ids += sorted(pk for (pk,) in cursor.fetchall())
    for row, pk in zip(rows, ids, strict=True):
        if isinstance(row, Model):
            row.pk, row._state.adding, row._state.db = pk, False, DEFAULT_DB_ALIAS
    return ids


def save_all(model: type[Model], rows: Iterable[Any], fields: Sequence[str]) -> None:
    """Store some fields of existing rows: models, or any values with an `id` and those fields."""
    rows = list(rows)
    changed: list[Any] = [model._meta.get_field(name) for name in fields]
    assignments = ", ".join(f"{_quoted(each.column)} = %s" for each in changed)
    columns = [_column(each, rows) for each in changed]
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.executemany(
            f"UPDATE {_table(model)} SET {assignments} WHERE id = %s",
            list(zip(*columns, [row.id for row in rows], strict=True)),
        )


def add_to(model: type[Model], rows: Iterable[Sequence[int]], fields: Sequence[str]) -> None:
    """Add to whole-number fields without reading them. A row is an amount for each, then its id."""
    sums = ", ".join(f"{_quoted(name)} = {_quoted(name)} + %s" for name in fields)
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.executemany(f"UPDATE {_table(model)} SET {sums} WHERE id = %s", list(rows))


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


def _column(field: Any, rows: Sequence[Any]) -> list[Any]:
    """Each row's value of a field, ready for the database."""
    values = list(map(attrgetter(field.attname), rows))
    if not isinstance(field, PLAIN) and values and values.count(values[0]) == len(values):
        return _prepared(field, values[:1]) * len(values)  # a time of kick-off, say
    return _prepared(field, values)


def _prepared(field: Any, values: list[Any]) -> list[Any]:
    if isinstance(field, PLAIN):
        return values
    connection = connections[DEFAULT_DB_ALIAS]
    return [None if each is None else field.get_db_prep_save(each, connection) for each in values]


def _batches(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def _places(count: int) -> str:
    return f"({', '.join(['%s'] * count)})"


def _table(model: type[Model]) -> str:
    return _quoted(model._meta.db_table)


def _quoted(name: str) -> str:
    return f'"{name}"'
