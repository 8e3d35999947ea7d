from leagues.club.teamsheets import pick_teams


def test_even_clubs_get_equally_strong_squads_of_different_players(host):
    league = host.league(varied=False)
    teams = [sheet.team for sheet in pick_teams(league.clubs.all()).values()]
    assert len({team.scores for team in teams}) == 1
    assert len({team.players for team in teams}) == 4


def test_starting_cash_is_the_same_at_every_level(host):
    leagues = [host.league(clubs=2, level=level) for level in (1, 7)]
    assert {club.cash for league in leagues for club in league.clubs.all()} == {500_000}
