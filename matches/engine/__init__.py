"""One match as a pure function of its seed and its setup. No Django, no clock, no `random`."""

from matches.engine.formats import MatchFormat
from matches.engine.registry import register
from matches.engine.setups import PitchSetup, WheelSetup
from matches.engine.v1.pitch import PitchEngine
from matches.engine.v1.wheel import WheelEngine

register(MatchFormat("Wheel", WheelSetup), WheelEngine())
register(MatchFormat("Pitch", PitchSetup), PitchEngine())
