from leagues.models import League
from leagues.reports import history
from leagues.reports.campaigns import campaign
from tests.support.leagues import pyramid


def test_the_climb_begins_with_a_finished_season_and_follows_a_promotion(host):
    league = host.league(clubs=pyramid(2, 2), legs=1)
    assert history.climb(campaign(league.clubs.first())) is None
    host.until(host.play_season(league), League.Stage.ORDERS)
    promoted = league.seasons.first().entries.get(division=2, place=1).club
    _, first, second = history.climb(campaign(promoted)).points
    assert first.title == "Season 1: 1st in Division 2"
    assert second.y < 50 < first.y
    assert "Division 2 champions" in [title for title, _ in history.honours(promoted.entries)]
