from hypothesis import given
from hypothesis import strategies as st

from leagues.rules.mini_times import Budget, robot_order, silent_order


def test_one_is_kept_for_each_match_to_come():
    assert [Budget(left, 3).most for left in (3, 5, 9)] == [1, 3, 5]


def test_a_silent_manager_gets_an_even_share_rounded_down_and_at_most_five():
    assert [silent_order(Budget(left, 3), None) for left in (3, 8, 9, 30)] == [1, 2, 3, 5]


def test_a_standing_order_is_cut_to_what_the_budget_allows():
    assert [silent_order(Budget(left, 3), 5) for left in (4, 9)] == [2, 5]


def test_a_robot_spends_most_on_its_easiest_fixture():
    later = [26, 26.5, 27.5, 28]
    orders = [robot_order(Budget(15, 5), 2, opponent, later) for opponent in (25, 27, 29)]
    assert orders[0] > orders[1] > orders[2]


def test_an_outclassed_robot_orders_one():
    assert robot_order(Budget(6, 2), 0.8, 30, [20]) == 1


def test_an_outclassed_robot_orders_two_if_it_has_more_than_its_winnable_matches_will_take():
    assert robot_order(Budget(7, 2), 0.8, 30, [20]) == 2


@given(st.lists(st.tuples(st.floats(0.1, 5), st.floats(1, 54)), min_size=1, max_size=46))
def test_a_robot_never_overspends(season):
    left = 3 * len(season)
    for played, (edge, opponent) in enumerate(season):
        later = [strength for _, strength in season[played + 1 :]]
        order = robot_order(Budget(left, len(later) + 1), edge, opponent, later)
        left -= order
        assert 1 <= order <= 5
        assert left >= len(later)
