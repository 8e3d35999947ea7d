"""Teams, setups and seeds for any test that needs a match."""

import hashlib

from matches.engine.setups import PitchSetup, WheelSetup
from matches.engine.teams import FORMATIONS, Pick, Position, Team


def team(name="Torquay", strength=55, formation="4-4-2", morale=9, boost=0, **by_position):
    """An eleven of one strength, or `team(attacker=90)` to set one line apart."""
    positions = [each for each in Position for _ in range(FORMATIONS[formation][each])]
    players = tuple(
        Pick(number, f"{name} {number}", position, by_position.get(position, strength))
        for number, position in enumerate(positions, 1)
    )
    return Team(name, formation, players, morale, boost)


def wheel_setup(**changes):
    usual = {
        "home_rating": 500,
        "away_rating": 500,
        "passive": 18,
        "home_order": 3,
        "away_order": 3,
    }
    return WheelSetup(**{"home": team("Torquay"), "away": team("Bury")} | usual | changes)


def pitch_setup(**changes):
    return PitchSetup(**{"home": team("Torquay"), "away": team("Bury")} | changes)


def seed(number):
    return hashlib.sha256(str(number).encode()).digest()
