"""What things cost and what comes in. It is all play money."""

from typing import NamedTuple, Protocol

from leagues.rules.condition import USUAL_MORALE
from leagues.rules.facilities import GROUND_GATE
from leagues.rules.players import Squad
from leagues.rules.pyramid import MAX_CLUBS
from leagues.rules.traits import FAVOURITES_GATE

STARTING_CASH = 500_000
OVERDRAFT = 150_000

WAGES = {1: 400, 2: 800, 3: 1_500, 4: 2_800, 5: 5_000}  # a league match, by skill
VALUES = {1: 20_000, 2: 60_000, 3: 150_000, 4: 400_000, 5: 1_000_000}  # in his prime

# By division.
GATES = (104_000, 78_000, 61_000, 48_000)
FIRST_PRIZES = (1_500_000, 800_000, 550_000, 400_000)  # in a division of the largest size
RESERVES = (2_000_000, 1_400_000, 1_000_000, 800_000)

LAST_PRIZE = 0.2  # of the first
GATE_PER_MORALE = 0.015

# Percentages. The highest fee less the agents' cut is the lowest fee, so no resale can gain.
LOWEST_FEE, HIGHEST_FEE, AGENTS_CUT = 90, 120, 25


class Valued(Protocol):
    """A player, as a model or as the rules' plain value."""

    @property
    def skill(self) -> int: ...
    @property
    def age(self) -> int: ...
    @property
    def form(self) -> int: ...


class Band(NamedTuple):
    lowest: int
    highest: int


def value(skill: int, age: int, form: int = 0) -> int:
    """Youth adds a little, each year past 28 takes some away, and form moves it either way."""
    percent = 100 + 4 * max(24 - age, 0) - 11 * max(age - 28, 0)
    return round(VALUES[skill] * max(percent, 20) * (100 + form) // 10_000, -3)


def band(skill: int, age: int, form: int = 0) -> Band:
    worth = value(skill, age, form)
    return Band(worth * LOWEST_FEE // 100, worth * HIGHEST_FEE // 100)


def value_of(player: Valued) -> int:
    return value(player.skill, player.age, player.form)


def band_of(player: Valued) -> Band:
    return band(player.skill, player.age, player.form)


def proceeds(fee: int) -> int:
    """What the selling club receives."""
    return fee * (100 - AGENTS_CUT) // 100


def wage_bill(squad: Squad) -> int:
    return sum(WAGES[player.skill] for player in squad)


def gate(division: int, morale: int, ground: int = 0, favourites: int = 0) -> int:
    """A winning side draws a bigger crowd. So do a bigger ground and the crowd's favourites."""
    crowd = GATES[division - 1] * (1 + GATE_PER_MORALE * (morale - USUAL_MORALE))
    extra = GROUND_GATE * ground + FAVOURITES_GATE * favourites
    return int(round(crowd * (1 + extra / 100), -2))


def prize(division: int, place: int, clubs: int) -> int:
    """Steeper towards the top, and smaller where the season is shorter."""
    height = (clubs - place) / (clubs - 1)
    share = LAST_PRIZE + (1 - LAST_PRIZE) * (height + height**3) / 2
    return int(round(FIRST_PRIZES[division - 1] * clubs / MAX_CLUBS * share, -2))


def dividend(division: int, cash: int) -> int:
    """The owners take half of what lies idle above the reserve, so fortunes level off."""
    return max(cash - RESERVES[division - 1], 0) // 2


def must_sell(cash_before: int, cash: int) -> bool:
    """Only a club that was already in debt, and so has had its warning."""
    return cash_before < 0 and cash < -OVERDRAFT


def written(amount: int) -> str:
    return f"{'-' if amount < 0 else ''}£{abs(amount):,}"
