import csv
from itertools import permutations

import pytest

from leagues.rules.table import TieBreak, table
from tests.support.real_results import real_file


def order(lines):
    return "".join(line.club for line in lines)


def test_a_win_is_three_points_and_a_draw_one():
    lines = table("ABC", [("B", "A", 2, 0), ("A", "C", 1, 1)])
    assert [(line.club, line.points) for line in lines] == [("B", 3), ("C", 1), ("A", 1)]
    assert [line.decided_by for line in lines] == [None, TieBreak.GOAL_DIFFERENCE, None]


def test_goals_scored_part_clubs_with_the_same_difference():
    lines = table("ABCD", [("A", "C", 1, 0), ("B", "D", 3, 2)])
    assert (order(lines), lines[0].decided_by) == ("BADC", TieBreak.GOALS)


def test_then_the_tied_clubs_own_meetings_count():
    scores = [("B", "A", 1, 0), ("A", "C", 1, 0), ("D", "B", 1, 0)]
    lines = table("ABCD", scores)
    assert (order(lines), lines[1].decided_by) == ("DBAC", TieBreak.MEETINGS)


def test_three_clubs_that_beat_each_other_in_a_circle_are_parted_by_their_lots():
    for scores in permutations([("A", "B", 1, 0), ("B", "C", 1, 0), ("C", "A", 1, 0)]):
        lines = table("CAB", scores)
        assert order(lines) == "CAB"
        assert [line.decided_by for line in lines] == [TieBreak.LOTS, TieBreak.LOTS, None]


def rows(name):
    return list(csv.DictReader(real_file(f"england-2002-03/{name}").read_text().splitlines()))


@pytest.mark.parametrize("tier", "1234")
def test_the_real_results_of_2002_03_give_the_real_tables(tier):
    real = [row for row in rows("final-tables.csv") if row["tier"] == tier]
    scores = [
        (row["Team 1"], row["Team 2"], *map(int, row["FT"].split("-")))
        for row in rows(f"eng.{tier}.csv")
    ]
    ours = {line.club: line for line in table(sorted(row["club"] for row in real), scores)}
    for row in real:
        line = ours[row["club"]]
        assert (line.won, line.drawn, line.lost) == (int(row["W"]), int(row["D"]), int(row["L"]))
        assert (line.goals_for, line.goals_against) == (int(row["GF"]), int(row["GA"]))
        assert line.points == int(row["Pts"]) + abs(int(row["deduction"]))
    undocked = [row["club"] for row in real if not int(row["deduction"])]
    assert [club for club in ours if club in undocked] == undocked
