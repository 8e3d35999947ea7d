"""The order of all the clubs in a season that ends in a cup."""

from collections import Counter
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
    """Furthest in the cup first; then the plate's winner, ties won, place in a group and record.

    `season` has each competition by its shape.
    """
    cup, plate = (_bracket(season.get(each)) for each in (CUP, PLATE))
    ties = [season[each].rounds for each in (CUP, PLATE) if each in season]
    won = Counter(tie.winner for rounds in ties for played in rounds for tie in played)
    tables = SHAPES[GROUPS].tables(season[GROUPS]) if GROUPS in season else []
    in_group = {line.club: line.place for lines in tables for line in lines}

    def merits(club: int) -> tuple[int, ...]:
        return _depth(club, cup), club in plate[-1], won[club], -in_group.get(club, 0)

    def reached(club: int) -> str:
        if club in cup[-1] or club in plate[-1]:
            return f"{SHAPES[CUP if club in cup[-1] else PLATE].label} winners"
        for shape, bracket in (CUP, cup), (PLATE, plate):
            if depth := _depth(club, bracket):
                return SHAPES[shape].round_name(depth, len(bracket) - 1)
        return SHAPES[GROUPS].stage_name(1, 1)

    return [Run(club, reached(club)) for club in sorted(by_record, key=merits, reverse=True)]


def _bracket(knockout: Progress | None) -> list[list[int | None]]:
    return columns(knockout) if knockout else [[]]


def _depth(club: int, bracket: Sequence[Sequence[int | None]]) -> int:
    return sum(club in column for column in bracket)
