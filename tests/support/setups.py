"""Teams, setups and seeds for any test that needs a match."""

import hashlib
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random
from typing import Any

from matches.engine.events import Event
from matches.engine.play import play
from matches.engine.setups import ORDERS, PitchSetup, Setup, WheelSetup
from matches.engine.teams import FORMATIONS, Pick, Position, Team
from matches.engine.weather import WEATHERS


def team(
    name: str = "Torquay",
    strength: int = 55,
    formation: str = "4-4-2",
    morale: int = 9,
    boost: int = 0,
    **by_position: int,
) -> Team:
    """An eleven of one strength, or `team(attacker=90)` to set one line apart."""
    positions = [each for each in Position for _ in range(FORMATIONS[formation][each])]
    players = tuple(
        Pick(number, f"{name} {number}", position, by_position.get(position, strength))
        for number, position in enumerate(positions, 1)
    )
    return Team(name, formation, players, morale, boost)


def wheel_setup(**changes: Any) -> WheelSetup:
    usual = {
        "home": team("Torquay"),
        "away": team("Bury"),
        "home_rating": 500,
        "away_rating": 500,
        "passive": 18,
        "home_order": 3,
        "away_order": 3,
    }
    return WheelSetup(**usual | changes)


def pitch_setup(**changes: Any) -> PitchSetup:
    return PitchSetup(**{"home": team("Torquay"), "away": team("Bury")} | changes)


def seed(number: int) -> bytes:
    return hashlib.sha256(str(number).encode()).digest()


def ragged_team(random: Random, name: str = "Atlético & Nott'm ⚽") -> Team:
    """Any formation, morale and strengths at all."""
    even = team(name, formation=random.choice(list(FORMATIONS)), morale=random.randint(1, 18))
    low = random.randint(1, 100)
    players = tuple(each._replace(strength=random.randint(low, 100)) for each in even.players)
    return replace(even, players=players, boost=random.choice((0, 0, 15, 30)))


def ragged_setup(number: int) -> Setup:
    """A setup of either format and every kind, the same each time for the same number."""
    random = Random(number)
    shared: dict[str, Any] = {
        "home": ragged_team(random),
        "away": ragged_team(random, 'Bury "\\\x7f'),
        "knockout": random.random() < 0.5,
        "home_word": random.randbytes(16).hex(),
    }
    if number % 2:
        by_rank = shared["knockout"] and random.random() < 0.3
        return PitchSetup(**shared, home_through=Fraction(3, 11) if by_rank else None)
    ratings = random.choice([[600, 210], [120, 630], random.choices(range(1, 999), k=2)])
    shared["home_rating"], shared["away_rating"] = ratings
    shared["home_order"], shared["away_order"] = random.choices(ORDERS, k=2)
    return WheelSetup(**shared, passive=random.choice(WEATHERS))


def matches(setup: Setup, count: int) -> list[list[Event]]:
    return [play(seed(number), setup) for number in range(count)]


def within_sampling_error(hits: int, tries: int, chance: float) -> bool:
    """Within four standard deviations: chance alone fails this once in 16,000."""
    return abs(hits - tries * chance) <= 4 * sqrt(tries * chance * (1 - chance))
