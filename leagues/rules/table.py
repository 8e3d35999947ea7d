"""The league table: points, goal difference, goals, the tied clubs' meetings, then lots."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise
from typing import Generic, TypeVar

C = TypeVar("C", bound=Hashable)
Score = tuple[C, C, int, int]  # home, away, home goals, away goals

WIN, DRAW = 3, 1


class TieBreak(StrEnum):
    GOAL_DIFFERENCE = "goal difference"
    GOALS = "goals scored"
    MEETINGS = "points between the tied clubs"
    LOTS = "lots drawn before the season"


@dataclass
class Line(Generic[C]):
    club: C
    place: int = 0
    won: int = 0
    drawn: int = 0
    lost: int = 0
    goals_for: int = 0
    goals_against: int = 0
    decided_by: TieBreak | None = None  # what puts it above the next club, if points do not

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def points(self) -> int:
        return WIN * self.won + DRAW * self.drawn

    @property
    def goal_difference(self) -> int:
        return self.goals_for - self.goals_against

    def add(self, scored: int, conceded: int) -> None:
        self.won += scored > conceded
        self.drawn += scored == conceded
        self.lost += scored < conceded
        self.goals_for += scored
        self.goals_against += conceded


def table(clubs: Sequence[C], scores: Iterable[Score[C]]) -> list[Line[C]]:
    """Rank `clubs`, which come in the order of their lots."""
    scores = list(scores)
    lines = sorted(_tally(clubs, scores), key=_record, reverse=True)
    meetings: dict[C, int] = {}
    for _, level in groupby(lines, key=_record):
        tied = [line.club for line in level]
        meetings |= {line.club: line.points for line in _tally(tied, scores if tied[1:] else [])}

    def merits(line: Line[C]) -> tuple[int, ...]:
        return (*_record(line), meetings[line.club])

    lines.sort(key=merits, reverse=True)  # stable, so the lots decide what is left
    for place, line in enumerate(lines, 1):
        line.place = place
    for above, below in pairwise(lines):
        above.decided_by = _first_difference(merits(above), merits(below))
    return lines


def expected_points(win: float, draw: float) -> float:
    return WIN * win + DRAW * draw


def _tally(clubs: Sequence[C], scores: Iterable[Score[C]]) -> list[Line[C]]:
    lines = {club: Line(club) for club in clubs}
    for home, away, home_goals, away_goals in scores:
        if home in lines and away in lines:
            lines[home].add(home_goals, away_goals)
            lines[away].add(away_goals, home_goals)
    return list(lines.values())


def _record(line: Line[C]) -> tuple[int, int, int]:
    return line.points, line.goal_difference, line.goals_for


def _first_difference(above: tuple[int, ...], below: tuple[int, ...]) -> TieBreak | None:
    steps = (None, TieBreak.GOAL_DIFFERENCE, TieBreak.GOALS, TieBreak.MEETINGS)
    differences = (step for step, a, b in zip(steps, above, below, strict=True) if a != b)
    return next(differences, TieBreak.LOTS)
