"""The knock-out cup's bracket."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

C = TypeVar("C")

LAST_ROUNDS = ("final", "semi-finals", "quarter-finals")


def rounds_for(clubs: int) -> int:
    return (clubs - 1).bit_length()


def opening_ties(clubs: int) -> int:
    """Just enough to leave a power of two, so that all the byes fall in the first round."""
    return clubs - (1 << (rounds_for(clubs) - 1))


def round_name(number: int, rounds: int, competition: str = "Cup") -> str:
    return f"{competition} {stage_name(number, rounds)}"


def stage_name(number: int, rounds: int) -> str:
    to_come = rounds - number
    return LAST_ROUNDS[to_come] if to_come < len(LAST_ROUNDS) else f"round {number}"


def draw_bracket(highest_first: Sequence[C], random: Random) -> list[C | None]:
    """Neighbours meet. The highest clubs get the byes: None for a neighbour."""
    byes = 2 ** rounds_for(len(highest_first)) - len(highest_first)
    hat = random.sample(highest_first[byes:], len(highest_first) - byes)
    pairs: list[tuple[C, C | None]] = [(club, None) for club in highest_first[:byes]]
    pairs += neighbours(hat)
    random.shuffle(pairs)
    return [club for pair in pairs for club in pair]


def neighbours(places: Sequence[C]) -> list[tuple[C, C]]:
    return list(zip(places[::2], places[1::2], strict=True))
