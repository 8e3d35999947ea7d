"""A season of a club's ledger, shaped for reading."""

from collections import Counter
from collections.abc import Mapping
from math import ceil, floor, log10
from typing import NamedTuple

from leagues.models import LedgerLine
from leagues.reports.charts import Chart, Mark, Point, Scale
from leagues.rules.money import written

MOST_GRID_STEPS = 4


class Total(NamedTuple):
    label: str
    amount: int


def rounded(amount: int) -> str:
    size = abs(amount)
    if size < 10_000:
        return written(amount)
    figure = f"{size / 1e6:.2f}m" if size >= 999_500 else f"{size / 1e3:.0f}k"
    return f"{'-' if amount < 0 else ''}£{figure}"


def totals(lines: list[LedgerLine]) -> list[Total]:
    """What came in and went out, by kind, from the largest income to the largest cost.

    The starting cash and a loan are neither, so that borrowing does not read as profit.
    """
    amounts: Counter[str] = Counter()
    for line in lines:
        if line.kind not in (LedgerLine.Kind.OPENING, LedgerLine.Kind.LOAN):
            amounts[line.get_kind_display()] += line.amount
    return [Total(*each) for each in amounts.most_common()]


def chart(lines: list[LedgerLine], names: Mapping[int, str] | None = None) -> Chart | None:
    """The balance after each round, once there is more than one to join up."""
    if not lines:
        return None
    balances = {0: lines[0].balance - lines[0].amount}
    balances |= {line.round_number: line.balance for line in lines}
    if len(balances) < 2:
        return None
    marks = _grid_marks(min(0, *balances.values()), max(1000, *balances.values()))
    across, down = Scale(0, max(balances)), Scale(marks[-1], marks[0])
    return Chart(
        points=[
            Point(across.at(day), down.at(cash), f"{day_name(day, names)}: {written(cash)}")
            for day, cash in balances.items()
        ],
        rows=[Mark(down.at(amount), rounded(amount)) for amount in marks],
        columns=[Mark(across.at(day), day_name(day, names)) for day in (0, max(balances))],
        floor=down.at(0),
    )


def day_name(number: int, names: Mapping[int, str] | None) -> str:
    """`names` are the rounds', by number, so that the ledger says what fixtures and news say."""
    return (names or {}).get(number) or (f"Match day {number}" if number else "Start")


def _grid_marks(lowest: int, highest: int) -> range:
    """Round amounts that enclose both."""
    rough = (highest - lowest) / MOST_GRID_STEPS
    unit = 10 ** floor(log10(rough))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each >= rough)
    return range(floor(lowest / step) * step, ceil(highest / step) * step + 1, step)
