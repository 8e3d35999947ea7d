"""A season of a club's ledger, shaped for reading."""

from collections import Counter
from dataclasses import dataclass
from math import ceil, floor, log10
from typing import NamedTuple

from leagues.models import LedgerLine

MOST_GRID_STEPS = 4


class Total(NamedTuple):
    label: str
    amount: int


class Point(NamedTuple):
    """A place on the chart, in percent from its top left corner."""

    x: float
    y: float
    round_number: int
    balance: int


@dataclass(frozen=True)
class Chart:
    points: list[Point]
    grid: list[tuple[float, int]]  # height, amount
    zero: float


def totals(lines: list[LedgerLine]) -> list[Total]:
    """What came in and went out, by kind, from the largest income to the largest cost."""
    amounts: Counter[str] = Counter()
    for line in lines:
        if line.kind != LedgerLine.Kind.OPENING:
            amounts[line.get_kind_display()] += line.amount
    return [Total(*each) for each in amounts.most_common()]


def chart(lines: list[LedgerLine]) -> Chart | None:
    """The balance after each round, once there is more than one to join up."""
    if not lines:
        return None
    balances = {0: lines[0].balance - lines[0].amount}
    balances |= {line.round_number: line.balance for line in lines}
    if len(balances) < 2:
        return None
    marks = _grid_marks(min(0, *balances.values()), max(1000, *balances.values()))

    def height(amount: int) -> float:
        return round(100 * (marks[-1] - amount) / (marks[-1] - marks[0]), 2)

    points = [
        Point(round(100 * number / max(balances), 2), height(balance), number, balance)
        for number, balance in balances.items()
    ]
    return Chart(points, [(height(mark), mark) for mark in marks], height(0))


def _grid_marks(lowest: int, highest: int) -> range:
    """Round amounts that enclose both."""
    rough = (highest - lowest) / MOST_GRID_STEPS
    unit = 10 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)
