"""Players arrive, improve, decline and retire."""

from random import Random

from leagues.rules.players import Footballer
from matches.engine.teams import Position

YOUNGEST, OLDEST = 18, 35
RETIRING_FROM = 32
SPREAD = 0.62  # of ability among team-mates of one age
YOUTH_GAP = 0.65  # how far a youngster starts below his club's standard
LUCK = 0.1  # in one summer's development

COACHING = 0.7  # the part of the way to its club's level that a squad is brought in a summer
MOST_LOST, MOST_GAINED = 0.2, 0.35


def growth(age: int) -> float:
    """What the summer after a season at this age does to a player's ability."""
    for until, change in ((20, 0.2), (23, 0.1), (28, 0.0), (31, -0.12)):
        if age <= until:
            return change
    return -0.25


def invent_player(position: Position, age: int, standard: float, random: Random) -> Footballer:
    """One who grew up at a club of this standard. He has no name or number yet."""
    grown = sum(growth(year) for year in range(YOUNGEST, age))
    ability = random.gauss(standard - YOUTH_GAP + grown, SPREAD)
    return Footballer("", position, age, ability=0, skill=0).with_ability(ability)


def any_age(random: Random) -> int:
    return random.randint(YOUNGEST, RETIRING_FROM + 1)


def retires(player: Footballer, random: Random) -> bool:
    return random.random() * (OLDEST - RETIRING_FROM + 1) < player.age - RETIRING_FROM + 1


def coaching(standard: float, quality: float) -> float:
    """A club's means pull its squad towards them, which keeps the divisions apart for good."""
    return min(max(COACHING * (quality - standard), -MOST_LOST), MOST_GAINED)


def a_year_on(player: Footballer, random: Random) -> Footballer:
    ability = player.ability + random.gauss(growth(player.age), LUCK)
    return player.with_ability(ability)._replace(age=player.age + 1)
