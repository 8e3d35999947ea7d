from matches.engine.ratings import match_ratings
from tests.support.setups import team


def test_two_ordinary_sides_both_read_about_50_with_no_home_bonus():
    home, away = match_ratings(team(), team("Bury"))
    assert 450 < home == away < 550


def test_every_score_and_the_levels_boost_raise_a_rating():
    usual, _ = match_ratings(team(), team("Bury"))
    for change in ({"attacker": 70}, {"midfielder": 70}, {"morale": 14}, {"boost": 5}):
        assert match_ratings(team(**change), team("Bury"))[0] > usual


def test_a_better_defence_lowers_the_opponents_rating():
    assert match_ratings(team(defender=70), team("Bury"))[1] < match_ratings(team(), team())[1]


def test_a_side_that_cannot_score_is_still_rated_a_tenth():
    assert match_ratings(team(strength=1), team("Bury", 100))[0] == 1
