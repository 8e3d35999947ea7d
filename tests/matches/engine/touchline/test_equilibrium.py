from random import Random

import pytest

from matches.engine.touchline.v1.equilibrium import solve, weighted


def test_rock_paper_scissors_is_played_evenly():
    rows, columns = solve([[0, 1, -1], [-1, 0, 1], [1, -1, 0]])
    assert rows + columns == pytest.approx([1 / 3] * 6)


@pytest.mark.parametrize(("height", "width"), [(3, 3), (2, 3), (3, 2)])
def test_neither_side_can_do_better_in_any_game_ties_included(height, width):
    random = Random(1)
    for _ in range(500):
        table = [[random.randint(-2, 2) / 7 for _ in range(width)] for _ in range(height)]
        rows, columns = solve(table)
        best_row = max(weighted(row, columns) for row in table)
        best_column = min(weighted(column, rows) for column in zip(*table, strict=True))
        assert best_row == pytest.approx(best_column)
        assert min(rows + columns) >= 0
        assert (sum(rows), sum(columns)) == pytest.approx((1, 1))
