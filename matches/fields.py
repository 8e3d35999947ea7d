"""The field for a match's timeline, which need not be stored to be read."""

from typing import Any

from django.db.models.query_utils import DeferredAttribute

from ftbl_site.packed import PackedJSONField
from matches.engine.registry import engine_of
from matches.engine.setups import from_json


class _PlayedAgainIfMissing(DeferredAttribute):
    def __get__(self, match: Any, cls: Any = None) -> Any:
        timeline = super().__get__(match, cls)
        if timeline is None and match.setup:
            setup, seed = from_json(match.setup), bytes.fromhex(match.seed)
            engine = engine_of(setup, match.engine)
            match.timeline = timeline = engine.timeline(seed, setup, match.plans, match.decisions)
        return timeline

    def __set__(self, match: Any, timeline: Any) -> None:
        """Without this, Python would answer from the instance and never call `__get__`."""
        vars(match)[self.field.attname] = timeline


class TimelineField(PackedJSONField):
    """A timeline follows from the seed, setup, plans and decisions, and no engine ever changes."""

    descriptor_class = _PlayedAgainIfMissing
