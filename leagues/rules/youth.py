"""The summer's youth intake, and how those who are signed grow."""

from random import Random
from typing import NamedTuple

from leagues.rules import ageing, squads
from leagues.rules.names import invent_name
from leagues.rules.players import POSITIONS, SKILLS, Footballer, Squad
from matches.engine.teams import Position

OPEN_FOR = 3  # rounds of the new season; then the assistant chooses

# By the academy's level.
PLACES = (2, 3, 3, 4, 4)
RANGES = (1.5, 1.5, 1.0, 1.0, 0.5)  # how wide the forecast of a boy's potential is
TURNED_AWAY = 2  # candidates beyond the places
HEAD_START = 0.25  # in ability, a level

GAP, SPREAD = 0.8, 0.4  # how far a boy starts below his club's standard
PROMISE, PROMISE_SPREAD = 0.9, 0.4  # what he has yet to grow
# The share of that which comes in the summer after a season at each age.
GROWTH = {18: 0.35, 19: 0.3, 20: 0.2, 21: 0.15}
GROWN_AT = max(GROWTH) + 1


class Candidate(NamedTuple):
    player: Footballer
    potential: float  # anywhere in the range, each value as likely as the next
    lowest: float
    highest: float


def intake(squad: Squad, quality: float, academy: int, random: Random) -> list[Candidate]:
    """The first play where the squad is thinnest, and the others anywhere."""
    found: list[Candidate] = []
    for number in range(PLACES[academy] + TURNED_AWAY):
        others = [*squad, *(each.player for each in found)]
        [anywhere] = random.choices(POSITIONS, weights=list(squads.USUAL.values()))
        position = squads.thinnest(others) if number < PLACES[0] else anywhere
        name = invent_name(random, [each.name for each in others])
        ability = random.gauss(quality - GAP + HEAD_START * academy, SPREAD)
        boy = Footballer(name, position, ageing.YOUNGEST, ability=0, skill=0).with_ability(ability)
        found.append(_forecast(boy, RANGES[academy], random))
    return found


def extra_growth(age: int, promise: float) -> float:
    """How much more than an ordinary player he grows in the summer after a season at this age."""
    return promise * GROWTH[age] - ageing.growth(age) if age in GROWTH else 0


def appeal(squad: Squad, position: str, forecast: float) -> tuple[bool, float]:
    """The assistant takes the most promising where the squad is short, or else of all."""
    is_short = sum(each.position == position for each in squad) < squads.USUAL[Position(position)]
    return is_short, forecast


def _forecast(boy: Footballer, width: float, random: Random) -> Candidate:
    """The range is drawn first, in half stars, so that it gives nothing away about its inside."""
    middle = boy.ability + random.gauss(PROMISE, PROMISE_SPREAD)
    lowest = min(max(round(2 * middle - width) / 2, boy.skill), SKILLS[-1] - RANGES[-1])
    highest = min(lowest + width, SKILLS[-1])
    return Candidate(boy, round(random.uniform(lowest, highest), 3), lowest, highest)
