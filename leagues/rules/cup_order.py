"""The order of all the clubs in a season that ends in a cup."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from leagues.rules.shapes import CUP, GROUPS, PLATE, SHAPES
from leagues.rules.shapes.base import Progress
from leagues.rules.shapes.knockout import columns


class Run(NamedTuple):
    """How far a club has got."""

    club: int
    reached: str


def cup_order(by_record: Sequence[int], season: Mapping[str, Progress]) -> list[Run]:
    """The cup's clubs by how far they got, then the plate's, then by group place and record.

    `season` has each competition by its shape.
    """
    brackets = {shape: _bracket(season.get(shape)) for shape in (CUP, PLATE)}
    tables = SHAPES[GROUPS].tables(season[GROUPS]) if GROUPS in season else []
    in_group = {line.club: line.place for lines in tables for line in lines}

    def latest(club: int) -> tuple[str, int]:
        """Its last knock-out, and how many of that bracket's columns it has reached."""
        shape = PLATE if club in brackets[PLATE][0] else CUP
        return shape, sum(club in column for column in brackets[shape])

    def merits(club: int) -> tuple[int, ...]:
        shape, depth = latest(club)
        return depth if shape == CUP else 0, depth, -in_group.get(club, 0)

    def reached(club: int) -> str:
        shape, depth = latest(club)
        if not depth:
            return SHAPES[GROUPS].stage_name(1, 1)
        if depth == len(brackets[shape]):
            return f"{SHAPES[shape].label} winners"
        return SHAPES[shape].round_name(depth, len(brackets[shape]) - 1)

    return [Run(club, reached(club)) for club in sorted(by_record, key=merits, reverse=True)]


def _bracket(knockout: Progress | None) -> list[list[int | None]]:
    return columns(knockout) if knockout else [[]]
