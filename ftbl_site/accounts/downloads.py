"""All that the site holds about one person. Each app lists its share in `personal_data.py`.

A test fails for any column that refers to a person and has no `Section`.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from django.apps import apps
from django.db.models import Model, Q
from django.utils.module_loading import module_has_submodule

from ftbl_site import clock
from ftbl_site.accounts.models import User

Row = dict[str, Any]

LEFT_OUT = (
    "Passwords, sessions, tokens and secret links, which would let a reader of this file be you.",
    "The bodies of notices, which can hold such links.",
    "Who muted or reported you, and what they wrote.",
    "What is still secret in a match that has not finished.",
)


@dataclass(frozen=True)
class Section:
    """The rows of `model` whose `link` leads to the person."""

    title: str
    model: type[Model]
    link: str
    # A row that is his alone gives all but what is `withheld`. A shared one names its `fields`.
    withheld: Sequence[str] = ()
    fields: Sequence[str] = ()
    also: Sequence[str] = ()  # lookups that put a name to an id
    where: Callable[[], Q] = Q

    @property
    def columns(self) -> list[str]:
        own = (each.name for each in self.model._meta.concrete_fields)
        given = self.fields or [name for name in own if name not in (self.link, *self.withheld)]
        return [*given, *self.also]

    def rows(self, person: User) -> list[Row]:
        his = self.model._default_manager.filter(self.where(), **{self.link: self.key(person)})
        return [
            {name.replace("__", "_"): value for name, value in row.items()}
            for row in his.order_by("pk").values(*self.columns)
        ]

    def key(self, person: User) -> object:
        return person.pk


def sections() -> Iterator[Section]:
    for app in apps.get_app_configs():
        if module_has_submodule(app.module, "personal_data"):
            yield from import_module(f"{app.name}.personal_data").SECTIONS


def all_about(person: User) -> dict[str, object]:
    """Sections that share a title are one list."""
    found: dict[str, list[Row]] = {}
    for section in sections():
        found.setdefault(section.title, []).extend(section.rows(person))
    return {"made_at": clock.now(), "left_out": LEFT_OUT, **found, "account": found["account"][0]}
