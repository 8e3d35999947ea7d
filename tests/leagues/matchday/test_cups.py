import pytest

from leagues.matchday import cups
from leagues.models import Fixture
from tests.support.leagues import pyramid


@pytest.mark.parametrize("format", ["wheel", "pitch"])
@pytest.mark.parametrize("sizes", [(2, 2, 2), (3, 4)])
def test_the_cup_knocks_out_every_club_but_its_winner(host, format, sizes):
    league = host.play_season(host.league(clubs=pyramid(*sizes), legs=1, format=format))
    ties = Fixture.objects.filter(competition=league.season.cup)
    losers = [tie.away_id if tie.winner == "home" else tie.home_id for tie in ties]
    assert all(tie.winner for tie in ties)
    assert sorted([*losers, league.season.cup_winner.pk]) == [c.pk for c in league.clubs.all()]
    _, (final,) = cups.bracket(league.season)[-1]
    assert [s.entry.club for s in final.seats if s.through] == [league.season.cup_winner]


def test_drawing_a_round_that_has_its_ties_changes_nothing(host):
    league = host.league(clubs=pyramid(2, 2))
    ties = Fixture.objects.filter(competition=league.season.cup).values_list()
    drawn = list(ties)
    cups.draw_ties(league, league.season, 1)
    assert list(ties.all()) == drawn != []
