"""What sets a few players apart. A trait acts between matches, never in the match engine."""

from collections.abc import Collection
from enum import StrEnum
from random import Random

from leagues.rules.players import Squad


class Trait(StrEnum):
    DURABLE = "durable"
    FRAGILE = "fragile"
    LEADER = "leader"
    LATE_BLOOMER = "late_bloomer"
    FAVOURITE = "favourite"


SHARE = 0.25  # of all players have one

INJURY_RISKS: dict[str, float] = {Trait.DURABLE: 0.4, Trait.FRAGILE: 1.6}  # times the usual
LEADERS_MORALE = 7  # a side with a leader in it falls no lower
FAVOURITES_GATE = 3  # per cent, for each one in the side
BLOOMING_AGES, BLOOM = range(24, 32), 0.12  # in ability, each summer

NAMES: dict[str, str] = {
    Trait.DURABLE: "Durable",
    Trait.FRAGILE: "Injury-prone",
    Trait.LEADER: "Leader",
    Trait.LATE_BLOOMER: "Late bloomer",
    Trait.FAVOURITE: "Crowd favourite",
}
EFFECTS: dict[str, str] = {
    Trait.DURABLE: "He is injured less than half as often as others.",
    Trait.FRAGILE: "He is injured over half as often again as others.",
    Trait.LEADER: f"While he plays, no defeat takes morale below {LEADERS_MORALE}.",
    Trait.LATE_BLOOMER: "He goes on improving until 29, and holds his level until 32.",
    Trait.FAVOURITE: f"He adds {FAVOURITES_GATE}% to the gate of a league match at home.",
}


def draw(random: Random) -> str:
    """Blank for most players."""
    return random.choice(list(Trait)).value if random.random() < SHARE else ""


def in_the_side(trait: Trait, squad: Squad, numbers: Collection[int]) -> int:
    """How many of those who wore these shirts have it."""
    return sum(player.trait == trait and player.number in numbers for player in squad)


def growth(trait: str, age: int) -> float:
    """What it adds to his ability in the summer after a season at this age."""
    return BLOOM if trait == Trait.LATE_BLOOMER and age in BLOOMING_AGES else 0
