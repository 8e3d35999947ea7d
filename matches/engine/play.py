"""The engine's front door."""

from matches.engine.draws import Draws
from matches.engine.events import Event
from matches.engine.pitch import PitchMatch
from matches.engine.setups import Setup, WheelSetup, to_json
from matches.engine.wheel import WheelMatch

# Tuning needs no new version. A change to the draws or the events does, and must keep this one.
ENGINE_VERSION = 1


def play(seed: bytes, setup: Setup) -> list[Event]:
    draws = Draws(seed, to_json(setup))
    if isinstance(setup, WheelSetup):
        return WheelMatch(setup, draws).play()
    return PitchMatch(setup, draws).play()
