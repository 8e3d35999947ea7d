"""Fields for a match's large parts. Its timeline and plans need not be stored to be read."""

from pathlib import Path
from typing import Any

from django.db.models.query_utils import DeferredAttribute

from ftbl_site.packed import PackedJSONField
from matches.engine.registry import engine_of
from matches.engine.setups import from_json
from matches.engine.touchline.plans import from_recipes


class SetupField(PackedJSONField):
    """Most of a season's disk is setups, and nearly half of a setup is the same in every match."""

    dictionary = Path(__file__).with_name("setup_dictionary.json").read_bytes().strip()


class _WorkedOutIfMissing(DeferredAttribute):
    field: Any

    def __get__(self, match: Any, cls: Any = None) -> Any:
        value = super().__get__(match, cls)
        if value is None and match.setup:
            value = vars(match)[self.field.attname] = self.field.work_out(match)
        return value

    def __set__(self, match: Any, value: Any) -> None:
        """Without this, Python would answer from the instance and never call `__get__`."""
        vars(match)[self.field.attname] = value


class TimelineField(PackedJSONField):
    """A timeline follows from the seed, setup, plans and decisions, and no engine ever changes."""

    descriptor_class = _WorkedOutIfMissing

    def work_out(self, match: Any) -> Any:
        setup, seed = from_json(match.setup), bytes.fromhex(match.seed)
        return engine_of(setup, match.engine).timeline(seed, setup, match.plans, match.decisions)


class PlansField(PackedJSONField):
    """Plans follow from the setup and the recipes in the same way."""

    descriptor_class = _WorkedOutIfMissing

    def work_out(self, match: Any) -> Any:
        return match.recipes and from_recipes(from_json(match.setup), match.recipes, match.engine)
