"""What a table has settled for a club, and what it leaves open.

Certainty goes by points alone, with every other club winning all that it has left. So it may
come a round later than a mathematician would have it, and never early.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from leagues.rules.table import WIN, Line


class Prize(StrEnum):
    TITLE = "title"
    PROMOTION = "promotion"  # without a play-off
    PLAY_OFFS = "play_offs"
    SAFETY = "safety"


Cutoffs = dict[Prize, int]  # the lowest place that wins each prize that a division has


@dataclass(frozen=True)
class Race:
    table: Sequence[Line[int]]
    club: int
    matches: int  # that each club plays in all
    cutoffs: Cutoffs

    @cached_property
    def line(self) -> Line[int]:
        return next(line for line in self.table if line.club == self.club)

    @property
    def place(self) -> int:
        return self.line.place

    @property
    def left(self) -> int:
        return self.matches - self.line.played

    @property
    def is_over(self) -> bool:
        return all(line.played == self.matches for line in self.table)

    @property
    def is_eve_of_last_day(self) -> bool:
        return not self.is_over and all(line.played >= self.matches - 1 for line in self.table)

    @property
    def has_shape(self) -> bool:
        """Enough has been played for a place to be news."""
        return self.line.played >= max(2, self.matches // 8)

    def of(self, club: int) -> "Race":
        return replace(self, club=club)

    def holds(self, prize: Prize) -> bool:
        return self.place <= self.cutoffs.get(prize, 0)

    def has_won(self, prize: Prize) -> bool:
        return self._places[1] <= self.cutoffs.get(prize, 0)

    def has_lost(self, prize: Prize) -> bool:
        return prize in self.cutoffs and self._places[0] > self.cutoffs[prize]

    @property
    def open_prizes(self) -> list[Prize]:
        return [each for each in self.cutoffs if not (self.has_won(each) or self.has_lost(each))]

    def gap(self, prize: Prize) -> int:
        """The points between the club and the nearest one on the other side of the cutoff."""
        cutoff = self.cutoffs[prize]
        across = self.table[cutoff] if self.holds(prize) else self.table[cutoff - 1]
        return abs(self.line.points - across.points)

    def if_it_beats(self, opponent: int) -> "Race":
        """With no other match played. Its order is stale: ask it only what is won or lost."""
        table = [replace(line) for line in self.table]
        for line in table:
            if line.club in (self.club, opponent):
                line.add(*((1, 0) if line.club == self.club else (0, 1)))
        return _Supposed(table, self.club, self.matches, self.cutoffs)

    @cached_property
    def _places(self) -> tuple[int, int]:
        """The best and the worst in which it can finish."""
        if self.is_over:
            return self.place, self.place
        others = [line for line in self.table if line.club != self.club]
        return (
            1 + sum(line.points > self._most(self.line) for line in others),
            1 + sum(self._most(line) >= self.line.points for line in others),
        )

    def _most(self, line: Line[int]) -> int:
        return line.points + WIN * (self.matches - line.played)


class _Supposed(Race):
    @property
    def is_over(self) -> bool:
        return False
