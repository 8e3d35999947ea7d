"""A line chart, as `competitions/chart.html` draws it. Places are in percent from its top left."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Scale(NamedTuple):
    """The values at the left and right edges, or at the top and bottom."""

    first: float
    last: float

    def at(self, value: float) -> float:
        return round(100 * (value - self.first) / (self.last - self.first), 2)


class Point(NamedTuple):
    x: float
    y: float
    title: str


class Mark(NamedTuple):
    at: float
    label: str


class Band(NamedTuple):
    top: float
    bottom: float
    look: str

    @property
    def height(self) -> float:
        return round(self.bottom - self.top, 2)


@dataclass(frozen=True)
class Chart:
    points: Sequence[Point]
    rows: Sequence[Mark]
    columns: Sequence[Mark]
    bands: Sequence[Band] = ()
    floor: float | None = None  # the line is filled down to here
