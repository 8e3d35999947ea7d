"""A column for each day, as `operator/columns.html` draws it. Places are in percent."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

TOPS = (2, 4, 6, 8, 10, 12, 16, 20, 30, 40, 60, 80, 100)


class Block(NamedTuple):
    series: str
    value: int
    y: float
    height: float


class Column(NamedTuple):
    day: date
    x: float
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Columns:
    columns: Sequence[Column]
    width: float
    top: int  # the value at the upper edge

    @property
    def middle(self) -> int:
        return self.top // 2


def stacked(days: Mapping[date, Mapping[str, int]]) -> Columns:
    """Each day's series stand on one another, the first at the bottom."""
    top, step = round_top(max(sum(values.values()) for values in days.values())), 100 / len(days)
    columns = []
    for place, (day, values) in enumerate(days.items()):
        blocks, total = [], 0
        for series, value in values.items():
            total += value
            y, height = 100 - 100 * total / top, 100 * value / top
            blocks.append(Block(series, value, round(y, 2), round(height, 2)))
        columns.append(Column(day, round((place + 0.1) * step, 2), blocks))
    return Columns(columns, round(0.8 * step, 2), top)


def round_top(most: int) -> int:
    """The least round number that holds it, and whose half is whole."""
    scale: int = 10 ** max(0, len(str(most)) - 2)
    return next(top * scale for top in TOPS if top * scale >= most)
