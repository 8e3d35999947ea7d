"""Teams, setups and seeds for any test that needs a match."""

import hashlib
from dataclasses import replace
from fractions import Fraction
from math import sqrt
from random import Random

from matches.engine.play import play
from matches.engine.setups import ORDERS, PitchSetup, WheelSetup
from matches.engine.teams import FORMATIONS, Pick, Position, Team
from matches.engine.weather import WEATHERS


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


def ragged_team(random, name="Atlético & Nott'm ⚽"):
    """Any formation, morale and strengths at all."""
    even = team(name, formation=random.choice(list(FORMATIONS)), morale=random.randint(1, 18))
    low = random.randint(1, 100)
    players = tuple(each._replace(strength=random.randint(low, 100)) for each in even.players)
    return replace(even, players=players, boost=random.choice((0, 0, 15, 30)))


def ragged_setup(number):
    """A setup of either format and every kind, the same each time for the same number."""
    random = Random(number)
    shared = {
        "home": ragged_team(random),
        "away": ragged_team(random, 'Bury "\\\x7f'),
        "knockout": random.random() < 0.5,
        "home_word": random.randbytes(16).hex(),
    }
    if number % 2:
        by_rank = shared["knockout"] and random.random() < 0.3
        return PitchSetup(**shared, home_through=Fraction(3, 11) if by_rank else None)
    ratings = random.choice([(600, 210), (120, 630), random.choices(range(1, 999), k=2)])
    orders = random.choices(ORDERS, k=2)
    home, away = shared.pop("home"), shared.pop("away")
    return WheelSetup(home, away, *ratings, random.choice(WEATHERS), *orders, **shared)


def matches(setup, count):
    return [play(seed(number), setup) for number in range(count)]


def within_sampling_error(hits, tries, chance):
    """Within four standard deviations: chance alone fails this once in 16,000."""
    return abs(hits - tries * chance) <= 4 * sqrt(tries * chance * (1 - chance))
