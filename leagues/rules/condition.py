"""What a round does to legs and spirits."""

from random import Random

from leagues.rules import traits
from leagues.rules.players import FULL_FITNESS, Footballer

WORN_OUT = 12  # playing alone takes nobody below this
REST = 3
BACK_FROM_INJURY = 14

INJURY_RISK = 0.008  # a match, when fully fit
RISK_PER_POINT_TIRED = 0.002
# What a player can suffer, and for how many rounds.
INJURIES = (
    ("a dead leg", 1),
    ("a bruised foot", 1),
    ("a tight calf", 2),
    ("a twisted ankle", 2),
    ("a groin strain", 3),
    ("a pulled hamstring", 4),
    ("a cracked rib", 5),
    ("a damaged knee", 8),
)

LOWEST_MORALE, USUAL_MORALE, HIGHEST_MORALE = 1, 9, 18


def after_playing(fitness: int, random: Random) -> int:
    """The fresher a player is, the surer he is to lose a point."""
    return fitness - (random.random() * (FULL_FITNESS - WORN_OUT) < fitness - WORN_OUT)


def after_resting(fitness: int) -> int:
    return min(fitness + REST, FULL_FITNESS)


def injury(player: Footballer, random: Random) -> tuple[str, int] | None:
    risk = INJURY_RISK + RISK_PER_POINT_TIRED * (FULL_FITNESS - player.fitness)
    risk *= traits.INJURY_RISKS.get(player.trait, 1)
    return random.choice(INJURIES) if random.random() < risk else None


def morale_after(morale: int, won: bool, lost: bool) -> int:
    """A draw brings a side a step back towards its usual mood."""
    step = won - lost or (morale < USUAL_MORALE) - (morale > USUAL_MORALE)
    return min(max(morale + step, LOWEST_MORALE), HIGHEST_MORALE)


def morale_after_summer(morale: int) -> int:
    return USUAL_MORALE + int((morale - USUAL_MORALE) / 3)
