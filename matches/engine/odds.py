"""The odds of a match that is yet to be played, from the newest engine of its format."""

from collections.abc import Mapping
from typing import Any

from matches.engine.formats import Odds, Setup
from matches.engine.registry import engine_of
from matches.engine.v1.wheel import wheel_odds

__all__ = ["Odds", "chance_through", "odds_after", "odds_before", "wheel_odds"]


def odds_before(setup: Setup) -> Odds:
    """The odds at the end of normal time."""
    return engine_of(setup).odds_before(setup)


def chance_through(setup: Setup) -> float:
    """The home side's chance to win a cup tie."""
    return engine_of(setup).chance_through(setup)


def odds_after(setup: Setup, event: Mapping[str, Any]) -> Odds:
    """The odds as a viewer of this event could work them out.

    They are for normal time until a cup tie is level at the end of it, and then for the tie.
    """
    return engine_of(setup).odds_after(setup, event)
