"""Querysets that are turned into SQL once, and then run with new values.

Django takes ten times as long to build and compile a small query as the database takes to answer
it. That matters only for the few that every order, panel and board makes: use it for no others.

    @prepared
    def _order(fixture_id: Parameter, club_id: Parameter) -> QuerySet[Order]:
        return Order.objects.filter(fixture=fixture_id, club=club_id)

    order = _order.first(fixture.pk, club.pk)
"""

import inspect
import threading
from collections.abc import Callable
from datetime import datetime
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Expression, Field, QuerySet

Row = TypeVar("Row")
Parameter = Any  # the function is called once, with stand-ins, so it must not look at them
Value = int | str | datetime | None  # None equals nothing, as in SQL


class _StandIn(Expression):
    def __init__(self, position: int) -> None:
        super().__init__(output_field=Field())
        self.position = position

    def as_sql(self, compiler: Any, connection: Any) -> tuple[str, tuple[Any, ...]]:
        return "%s", (self,)


class _Statement:
    """A queryset whose compiler repeats its first answers. Django still makes the rows."""

    def __init__(self, queryset: Any) -> None:
        self.model, self._queryset = queryset.model, queryset
        self._compiler = compiler = queryset.query.get_compiler(queryset.db)
        self._sql, self._params = compiler.as_sql()
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        compiler.get_converters = lambda columns: converters
        queryset.query.get_compiler = lambda *args, **kwargs: compiler

    def run(self, values: tuple[Value, ...]) -> list[Any]:
        params = [
            self._adapted(values[each.position]) if isinstance(each, _StandIn) else each
            for each in self._params
        ]
        self._compiler.as_sql = lambda: (self._sql, params)
        return list(self._queryset._iterable_class(self._queryset))

    def _adapted(self, value: Value) -> object:
        if isinstance(value, datetime):
            return self._compiler.connection.ops.adapt_datetimefield_value(value)
        # An address can hold an id that is too long for SQLite, and so is nobody's.
        return None if isinstance(value, int) and value.bit_length() > 63 else value


class Prepared(Generic[Row]):
    def __init__(self, build: Callable[..., QuerySet[Any, Row]]) -> None:
        self._build = build
        self._local = threading.local()  # a compiler belongs to one thread's connection

    def __call__(self, *values: Value) -> list[Row]:
        connection = connections[DEFAULT_DB_ALIAS]
        # A simulation swaps the connection, and must not read the site's own database.
        if getattr(self._local, "connection", None) is not connection:
            stand_ins = map(_StandIn, range(len(inspect.signature(self._build).parameters)))
            self._local.statement = _Statement(self._build(*stand_ins))
            self._local.connection = connection
        rows: list[Row] = self._local.statement.run(values)
        return rows

    def first(self, *values: Value) -> Row | None:
        """For a queryset of one row at most: slice any other with `[:1]`."""
        return next(iter(self(*values)), None)

    def get(self, *values: Value) -> Row:
        if rows := self(*values):
            return rows[0]
        raise self._local.statement.model.DoesNotExist


prepared = Prepared
