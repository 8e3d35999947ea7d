"""What a shape must answer. Clubs are their ids."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from leagues.rules import cup
from leagues.rules.table import Line, table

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


class Source(NamedTuple):
    """Who takes a place in a sequel. The shape that it follows says what the numbers mean."""

    part: int  # such as a group, or a round
    number: int  # such as a place in that group, or a tie of that round


class Sequel(NamedTuple):
    """A knock-out that takes its clubs from another competition's results."""

    shape: str
    places: Sequence[Source | None]  # its bracket; None is a bye for its neighbour

    @property
    def rounds(self) -> int:
        return cup.rounds_for(len(self.places))


class Shape(ABC):
    label: str
    offer = ""  # what a host is told of it; blank if hosts cannot choose it
    table_label = "Table"  # the page that ranks the clubs of a season which opens with it
    # A knockout's matches must have a winner, and stay out of the table and the order budget.
    knockout = False
    # A season that opens with it is won in a cup final, and not at the top of a table.
    ends_in_cup = False

    @abstractmethod
    def rounds(self, clubs: int, legs: int) -> int: ...

    @abstractmethod
    def table_matches(self, clubs: int, legs: int) -> int:
        """How many matches each club plays in a table of so many."""

    @abstractmethod
    def pair(self, progress: Progress, random: Random) -> Iterable[Pairings]:
        """The next round, and any after it that need no more results. Asked when those run out."""

    @abstractmethod
    def winner(self, progress: Progress) -> int | None:
        """Asked after the last round. None if it only decides who goes on."""

    def draw(self, strongest_first: Sequence[int], random: Random) -> Sequence[int | None]:
        return random.sample(strongest_first, len(strongest_first))

    def groups(self, draw: Sequence[int | None]) -> list[list[int]]:
        """The clubs of each of its tables."""
        return [[club for club in draw if club is not None]]

    def group_name(self, group: int, groups: int) -> str:
        return ""

    def tables(self, progress: Progress) -> list[list[Line[int]]]:
        scores = [outcome[:4] for played in progress.rounds for outcome in played]
        return [
            table([club for club in progress.by_lot if club in group], scores)
            for group in self.groups(progress.draw)
        ]

    def sequels(self, clubs: int) -> list[Sequel]:
        """What follows it when it opens a season, the greatest prize first."""
        return []

    def qualifiers(self, progress: Progress) -> dict[Source, int]:
        """The clubs that its sequels can draw on so far. A table's are by group and place."""
        return {
            Source(group, line.place): line.club
            for group, lines in enumerate(self.tables(progress))
            for line in lines
            if len(progress.rounds) == self.rounds(len(progress.draw), progress.legs)
        }

    def source_name(self, source: Source, clubs: int) -> str:
        """What a bracket shows in a qualifier's place until it is known."""
        return f"Place {source.number} in the table"

    def outline(self, clubs: int) -> str:
        """What a host should know of it with so many clubs, beyond its offer."""
        return ""

    def round_name(self, number: int, rounds: int) -> str:
        return f"Round {number}"

    def stage_name(self, number: int, rounds: int) -> str:
        """As in "went out in the ...", where the competition needs no naming."""
        return f"Round {number}"
