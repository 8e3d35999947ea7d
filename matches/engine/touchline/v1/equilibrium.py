"""The equilibrium of a zero-sum game in which each side has two or three choices.

Some square part of the table always holds one, in which each side makes the other indifferent.
A game may have several, so the order of the search is part of the engine: the widest mix first.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

Table = Sequence[Sequence[float]]
Mix = list[float]

TIE = 1e-10


def solve(table: Table) -> tuple[Mix, Mix]:
    """How often to choose each row, which wants the payoff high, and each column."""
    columns = list(zip(*table, strict=True))
    nearest: tuple[float, Mix, Mix] | None = None
    for rows_mix, columns_mix in _candidates(table, columns):
        best = max([weighted(row, columns_mix) for row in table])
        gap = best - min([weighted(column, rows_mix) for column in columns])
        if gap <= TIE:
            return rows_mix, columns_mix
        if nearest is None or gap < nearest[0]:
            nearest = gap, rows_mix, columns_mix
    assert nearest
    return nearest[1:]


def weighted(values: Sequence[float], mix: Sequence[float]) -> float:
    """Added in order, as JavaScript would: `sum` rounds differently."""
    total = 0.0
    for at, share in enumerate(mix):
        total += values[at] * share
    return total


def _candidates(table: Table, columns: Table) -> Iterator[tuple[Mix, Mix]]:
    height, width = len(table), len(columns)
    if max(map(max, table)) - min(map(min, table)) <= TIE:
        yield [1 / height] * height, [1 / width] * width
    for size in range(min(height, width), 0, -1):
        for down in combinations(range(height), size):
            for across in combinations(range(width), size):
                if (rows_mix := _levelling(columns, across, down)) and (
                    columns_mix := _levelling(table, down, across)
                ):
                    yield rows_mix, columns_mix


def _levelling(lines: Table, levelled: Sequence[int], used: Sequence[int]) -> Mix | None:
    """The mix of the `used` places under which the `levelled` lines all pay the same."""
    first = lines[levelled[0]]
    if len(used) == 1:
        weights = [1.0]
    elif len(used) == 2:
        second, (i, j) = lines[levelled[1]], used
        weights = [first[j] - second[j], second[i] - first[i]]
    else:
        (a, b, c), (d, e, f) = ([first[at] - lines[n][at] for at in used] for n in levelled[1:])
        weights = [b * f - c * e, c * d - a * f, a * e - b * d]
    total = weighted(weights, [1] * len(weights))
    if not total or min(weights) < 0 < max(weights):
        return None
    mix = [0.0] * len(first)
    for at, weight in zip(used, weights, strict=True):
        mix[at] = weight / total
    return mix
