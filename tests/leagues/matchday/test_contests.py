from dataclasses import replace
from fractions import Fraction

import pytest

from leagues.club.teamsheets import pick_teams
from leagues.matchday.contests import Contest
from leagues.models import Fixture
from tests.support.leagues import pyramid


@pytest.fixture
def meeting(host, owner, member):
    """Clubs rated 88 and 24 in the top division and the next, or two in the top one."""

    def meet(people=(), format="pitch", cup=True, share=Fraction(1)):
        league = host.league(clubs=pyramid(2, 2), format=format, level=3)
        high, peer, low, _ = league.clubs.all()
        home = low if cup else peer
        for place, manager in zip(people, (owner, member), strict=False):
            {"home": home, "away": high}[place].manager = manager
        fixture = Fixture(home=home, away=high, passive=12)
        fixture.competition = league.season.competitions.get(division=None if cup else 1)
        sheets = pick_teams([home, high])
        sheets[high.pk] = replace(sheets[high.pk], share=share)
        return Contest(league, fixture, sheets, {home.pk: 24, high.pk: 88})

    return meet


@pytest.mark.parametrize(
    ("people", "chance"),
    [((), 3), (("home",), 1), (("away",), 3), (("home", "away"), 3)],
)
def test_between_divisions_the_level_counts_only_against_an_underdog_person(
    meeting, people, chance
):
    contest = meeting(people)
    assert contest.setup((3, 3)).home_through == Fraction(chance, 11)
    assert [team.boost for team in contest.teams] == [0, 0]


def test_on_the_wheel_the_pyramid_ratings_colour_it_and_the_level_scales_the_underdogs(meeting):
    assert meeting(format="wheel").ratings == (240, 880)
    assert meeting(["home"], format="wheel").ratings == (80, 880)


def test_resting_players_costs_rating_and_can_make_the_higher_club_the_underdog(meeting):
    assert meeting(format="wheel", share=Fraction(1, 2)).ratings == (240, 440)
    assert meeting(share=Fraction(1, 4)).upset.underdog == "away"


@pytest.mark.parametrize(
    ("people", "boosts"), [((), [0, 0]), (("home",), [0, 10]), (("home", "away"), [0, 0])]
)
def test_within_a_division_the_level_lifts_a_robot_that_faces_a_person(meeting, people, boosts):
    assert [team.boost for team in meeting(people, cup=False).teams] == boosts
