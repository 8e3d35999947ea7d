import pytest

from leagues.hosting import play_offs
from leagues.matchday import seasons
from leagues.models import League
from tests.support.leagues import pyramid


def test_a_career_that_takes_them_up_has_them_from_its_next_season(host, owner):
    career = host.league(owner, clubs=pyramid(8, 8), legs=1, kind=League.Kind.CAREER)
    play_offs.adopt(career, by=owner.clubs.get())
    League.objects.update(stage=League.Stage.FINISHED)
    seasons.play_again(career)
    host.until(career, League.Stage.ORDERS)
    last_rounds = [season.rounds.last().name for season in career.seasons.all()]
    assert last_rounds == ["Round 7", "Play-off final"]


def test_a_hosted_league_cannot_take_them_up(host, owner):
    with pytest.raises(play_offs.NoPlayOffs):
        play_offs.adopt(host.league(owner), by=owner.clubs.get())
