"""The equilibrium of a zero-sum game in which each side has two or three of three choices.

Some square part of the table always holds one, in which each side makes the other indifferent.
A game may have several, so the order of the search is part of the engine: the widest mix first.
A match solves some 300 games, which is why the sums are written out.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import inf

Table = Sequence[Sequence[float]]  # Three rows of three.
Choices = Sequence[int]
Mix = list[float]

TIE = 1e-10
ALL = (0, 1, 2)


def solve(table: Table, rows: Choices = ALL, columns: Choices = ALL) -> tuple[Mix, Mix]:
    """How often to choose each of these rows, which want the payoff high, and of these columns."""
    top, middle, bottom = table
    nearest: tuple[float, Mix, Mix] | None = None
    for down, across in _candidates(table, rows, columns):
        best, worst = -inf, inf
        x, y, z = across
        for row in rows:
            a, b, c = table[row]
            if (pays := a * x + b * y + c * z) > best:
                best = pays
        x, y, z = down
        for at in columns:
            if (pays := top[at] * x + middle[at] * y + bottom[at] * z) < worst:
                worst = pays
        if (gap := best - worst) <= TIE:
            return down, across
        if nearest is None or gap < nearest[0]:
            nearest = gap, down, across
    assert nearest
    return nearest[1:]


def weighted(values: Sequence[float], mix: Sequence[float]) -> float:
    """Added in order, as JavaScript would: `sum` rounds differently."""
    return values[0] * mix[0] + values[1] * mix[1] + values[2] * mix[2]


def _candidates(table: Table, rows: Choices, columns: Choices) -> Iterator[tuple[Mix, Mix]]:
    first = table[rows[0]]
    if abs(first[columns[0]] - first[columns[1]]) <= TIE:
        payoffs = [table[row][column] for row in rows for column in columns]
        if max(payoffs) - min(payoffs) <= TIE:
            yield _evenly(rows), _evenly(columns)
    if (
        len(rows) == len(columns) == len(ALL)
        and (down := _levelling(*zip(*table, strict=True)))
        and (across := _levelling(*table))
    ):
        yield down, across
    for i, j in combinations(rows, 2):
        one, other = table[i], table[j]
        for m, n in combinations(columns, 2):
            if (across := _of_two(m, one[n] - other[n], n, other[m] - one[m])) and (
                down := _of_two(i, other[m] - other[n], j, one[n] - one[m])
            ):
                yield down, across
    for row, column in product(rows, columns):
        yield _evenly([row]), _evenly([column])


def _evenly(choices: Choices) -> Mix:
    mix = [0.0, 0.0, 0.0]
    for at in choices:
        mix[at] = 1 / len(choices)
    return mix


def _of_two(one: int, weight: float, other: int, others_weight: float) -> Mix | None:
    total = weight + others_weight
    if not total or weight < 0 < others_weight or others_weight < 0 < weight:
        return None
    mix = [0.0, 0.0, 0.0]
    mix[one], mix[other] = weight / total, others_weight / total
    return mix


def _levelling(*lines: Sequence[float]) -> Mix | None:
    """The mix of all three places under which the three lines pay the same."""
    (x, y, z), (a, b, c), (d, e, f) = lines
    a, b, c, d, e, f = x - a, y - b, z - c, x - d, y - e, z - f
    x, y, z = b * f - c * e, c * d - a * f, a * e - b * d
    total = x + y + z
    if not total or min(x, y, z) < 0 < max(x, y, z):
        return None
    return [x / total, y / total, z / total]
