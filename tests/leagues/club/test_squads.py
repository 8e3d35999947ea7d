from leagues.club.teamsheets import pick_teams
from leagues.rules.names import surname


def test_even_clubs_get_equally_strong_squads_of_different_players(host):
    league = host.league(varied=False)
    teams = [sheet.team for sheet in pick_teams(league.clubs.all()).values()]
    assert len({team.scores for team in teams}) == 1
    assert len({team.players for team in teams}) == 4


def test_starting_cash_is_the_same_at_every_level(host):
    leagues = [host.league(clubs=2, level=level) for level in (1, 7)]
    assert {club.cash for league in leagues for club in league.clubs.all()} == {500_000}


def test_no_two_players_in_a_division_share_a_surname(host):
    players = host.league(clubs=24).players.all()
    assert len({surname(player.name) for player in players}) == len(players) == 480
