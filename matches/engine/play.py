"""The engine's front door."""

from matches.engine.events import Event
from matches.engine.formats import Setup
from matches.engine.registry import engine_for, engine_of, format_names

# The highest version of any built-in format. A match records its own engine's.
ENGINE_VERSION = max(engine_for(name).version for name in format_names())


def play(seed: bytes, setup: Setup, version: int | None = None) -> list[Event]:
    """Play with the newest engine, or replay with the version that a match was stored with."""
    return engine_of(setup, version).timeline(seed, setup)
