from random import Random

import pytest

from matches.engine.touchline.v1.equilibrium import ALL, solve, weighted


def test_rock_paper_scissors_is_played_evenly():
    rows, columns = solve([[0, 1, -1], [-1, 0, 1], [1, -1, 0]])
    assert rows + columns == pytest.approx([1 / 3] * 6)


@pytest.mark.parametrize(("down", "across"), [(ALL, ALL), ((0, 2), ALL), (ALL, (1, 2))])
def test_neither_side_can_do_better_in_any_game_ties_included(down, across):
    random = Random(1)
    for _ in range(500):
        table = [[random.randint(-2, 2) / 7 for _ in ALL] for _ in ALL]
        rows, columns = solve(table, down, across)
        best_row = max(weighted(table[at], columns) for at in down)
        best_column = min(weighted([row[at] for row in table], rows) for at in across)
        assert best_row == pytest.approx(best_column)
        assert min(rows + columns) >= 0
        assert sum(rows[at] for at in down) == pytest.approx(1)
        assert sum(columns[at] for at in across) == pytest.approx(1)
