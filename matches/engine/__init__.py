"""One match as a pure function of its seed and its setup. No Django, no clock, no `random`."""

from matches.engine.formats import MatchFormat
from matches.engine.registry import register, register_rules
from matches.engine.setups import PitchSetup, WheelSetup
from matches.engine.touchline.setups import TouchlinePitchSetup, TouchlineWheelSetup
from matches.engine.touchline.v1.pitch import TouchlinePitchEngine
from matches.engine.touchline.v1.wheel import TouchlineWheelEngine
from matches.engine.v1.pitch import PitchEngine
from matches.engine.v1.wheel import WheelEngine

register(MatchFormat("Wheel", WheelSetup), WheelEngine())
register(MatchFormat("Pitch", PitchSetup), PitchEngine())
register_rules(TouchlineWheelSetup, TouchlineWheelEngine())
register_rules(TouchlinePitchSetup, TouchlinePitchEngine())
