"""What a shape must answer. Clubs are their ids."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

Pairings = Iterable[tuple[int, int]]  # one round's: home, away


class Outcome(NamedTuple):
    home: int
    away: int
    home_goals: int
    away_goals: int
    winner: int | None  # a tie-break counts


@dataclass(frozen=True)
class Progress:
    """A competition so far."""

    draw: Sequence[int | None]  # None is an empty place
    legs: int
    by_lot: Sequence[int]  # the season's last tie-break, from the luckiest
    rounds: Sequence[Sequence[Outcome]]  # those that have been played


class Shape(ABC):
    # A knockout's matches must have a winner, and stay out of the table and the order budget.
    knockout = False

    @abstractmethod
    def rounds(self, clubs: int, legs: int) -> int: ...

    @abstractmethod
    def table_matches(self, clubs: int, legs: int) -> int:
        """How many matches that count in the table each club plays."""

    @abstractmethod
    def pair(self, progress: Progress, random: Random) -> Iterable[Pairings]:
        """The next round, and any after it that need no more results. Asked when those run out."""

    @abstractmethod
    def winner(self, progress: Progress) -> int:
        """Asked after the last round."""

    def draw(self, strongest_first: Sequence[int], random: Random) -> Sequence[int | None]:
        return random.sample(strongest_first, len(strongest_first))

    def round_name(self, number: int, rounds: int) -> str:
        return f"Round {number}"

    def stage_name(self, number: int, rounds: int) -> str:
        """As in "went out in the ...", where the competition needs no naming."""
        return f"Round {number}"
