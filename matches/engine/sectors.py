"""How two ratings and the weather colour the wheel's 36 sectors."""

from fractions import Fraction
from typing import NamedTuple

from matches.engine.draws import Draws
from matches.engine.events import Colour, Owner, Sector, Split
from matches.engine.teams import Side
from matches.engine.weather import WEATHERS

SECTORS = 36
HOME_PERCENT = 105
GOALKEEPERS = (1, 1, 22)

# Clockwise from the Captain, with the home goalkeepers a quarter-turn apart.
BARE_WHEEL = (
    *(None, 32, 15, 19, 4, 21, 2, 25, 17),
    *(1, 34, 6, 27, 13, 11, 30, 8, 23),
    *(22, 10, 5, 24, 16, 33, 20, 14, 31),
    *(1, 9, 18, 29, 7, 28, 12, 3, 26),
)
_OUTFIELD = [at for at, number in enumerate(BARE_WHEEL) if number and number not in GOALKEEPERS]


class Counts(NamedTuple):
    black: int
    red: int
    green: int
    blue: int
    captain: Split | Owner

    @property
    def goal_chance(self) -> Fraction:
        """The chance that a mini-time brings a goal. The Captain always does."""
        return Fraction(self.black + self.red + 1, SECTORS)

    @property
    def home_share(self) -> Fraction:
        """The chance that a goal is the home side's."""
        return Fraction(
            self.black * SECTORS + self.captain_black, (self.black + self.red + 1) * SECTORS
        )

    @property
    def captain_black(self) -> int:
        """How many 36ths of the Captain are the home side's."""
        match self.captain:
            case {"black": int(black)}:
                return black
            case {"owner": Side.HOME}:
                return SECTORS
        return 0


def count_sectors(home_rating: int | Fraction, away_rating: int | Fraction, passive: int) -> Counts:
    """Only the ratio of the ratings matters, so any exact unit will do."""
    if min(home_rating, away_rating) <= 0:
        raise ValueError("A rating must be above zero.")
    if passive not in WEATHERS:
        raise ValueError(f"The weather is an even number from {WEATHERS[0]} to {WEATHERS[-1]}.")
    home, away = home_rating * HOME_PERCENT, away_rating * 100
    total, active, half = home + away, SECTORS - passive, passive // 2
    higher = Side.HOME if home >= away else Side.AWAY
    black, left_over = divmod(active * home, total)
    if not left_over:
        black -= higher is Side.HOME
        return Counts(black, active - 1 - black, half, half, Owner(owner=higher.value))
    extra_black = max(left_over * SECTORS // total, 1)
    extra_red = max((total - left_over) * SECTORS // total, 1)
    if higher is Side.HOME:
        extra_black = SECTORS - extra_red
    captain = Split(black=extra_black, red=SECTORS - extra_black)
    return Counts(black, active - 1 - black, half, half, captain)


def lay_out(counts: Counts, draws: Draws) -> tuple[list[Sector], list[int]]:
    """The coloured wheel, and the three numbers that the away goalkeepers displaced."""
    sectors: list[Sector] = [
        {"colour": "green" if each else "yellow", "number": each} for each in BARE_WHEEL
    ]
    displaced = draws.sample(_OUTFIELD, len(GOALKEEPERS))
    cards = [number for at in displaced if (number := BARE_WHEEL[at])]
    for at, number in zip(displaced, GOALKEEPERS, strict=True):
        sectors[at] = {"colour": "blue", "number": number}
    paints = _paints(counts)
    bare = [at for at in _OUTFIELD if at not in displaced]
    for at, colour in zip(bare, draws.sample(paints, len(paints)), strict=True):
        sectors[at]["colour"] = colour
    return sectors, cards


def _paints(counts: Counts) -> list[Colour]:
    needed: dict[Colour, int] = {
        "black": counts.black,
        "red": counts.red,
        "green": counts.green - len(GOALKEEPERS),
        "blue": counts.blue - len(GOALKEEPERS),
    }
    return [colour for colour, count in needed.items() for _ in range(count)]


def captains_wheel(black: int) -> list[Colour]:
    """All 36 sectors in black and red, each spread evenly round the rim."""
    return ["black" if at * black % SECTORS < black else "red" for at in range(SECTORS)]
