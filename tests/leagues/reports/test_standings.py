from leagues.models import PlayerSeason
from leagues.reports.standings import top_scorers
from tests.support.leagues import pyramid


def test_a_scorer_who_moves_within_his_division_has_one_line(host):
    league = host.league()
    first, second = league.clubs.all()[:2]
    player = first.players.first()
    for club, goals in (first, 3), (second, 2):
        league.season.records.create(player=player, club=club, skill=3, appearances=4, goals=goals)
    assert top_scorers(league.season, 1) == [(player, second, 8, 5)]


def test_top_scorers_count_neither_cup_goals_nor_cup_matches(host):
    league = host.play_season(host.league(clubs=pyramid(2, 2)))
    assert PlayerSeason.objects.filter(appearances__gt=2, goals__gt=0).exists()
    scorers = top_scorers(league.season, 1) + top_scorers(league.season, 2)
    assert {scorer.appearances for scorer in scorers} == {2}
