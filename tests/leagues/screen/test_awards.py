from fractions import Fraction

import pytest

from leagues.models import Fixture
from leagues.predictions.predictors import Predictor
from leagues.reports.standings import division_table
from leagues.screen.awards import awards


@pytest.fixture
def final(host, owner, member):
    """Olive beat Max 2-1, from even odds, and her calls gained half a point."""
    league = host.play_season(host.league(owner, member, clubs=2, legs=1))
    Fixture.objects.update(
        home=owner.clubs.get(),
        away=member.clubs.get(),
        home_goals=2,
        away_goals=1,
        winner="home",
        home_expected=1.4,
        away_expected=1.4,
        home_by_calls=0.5,
        away_by_calls=-0.5,
    )
    return league


def given(league, predictors=()):
    clubs = [standing.club for standing in division_table(league.season, 1)]
    return {title: rest for title, *rest in awards(league, predictors, clubs)}


def test_a_result_is_split_between_reading_and_luck(final):
    assert given(final) == {
        "Best reader": [["Olive"], "+0.5 points from calls"],
        "Luckiest": [["Olive"], "+1.1 points from luck"],
        "Most goals": [["Olive"], "2 scored"],
        "Unluckiest": [["Max"], "0.9 points lost to luck"],
    }


def test_nobody_is_the_best_reader_without_a_gain_from_calls(final):
    Fixture.objects.update(home_by_calls=0, away_by_calls=0)
    assert "Best reader" not in given(final)


def test_predictors_level_on_points_share_their_award(final):
    level = [Predictor(1, 0, Fraction(3, 2), 1, 1, name) for name in ("Ann", "Bob")]
    assert given(final, level)["Best predictor"] == [["Ann", "Bob"], "1.5 points from the pools"]


def test_the_plate_is_an_award_and_the_cup_is_not(host, owner):
    league = host.play_season(host.league(owner, clubs=4, shape="cup", public=False))
    assert [title for title in given(league) if title in ("Cup", "Plate")] == ["Plate"]


def test_robots_win_nothing_where_people_compete(host, owner, member):
    league = host.play_season(host.league(owner, member, clubs=6, legs=1, public=False))
    robots = Fixture.objects.filter(home__manager=None, away__manager=None)
    robots.update(home_goals=50)
    assert set(given(league)["Most goals"][0]) <= {"Olive", "Max"}
