from types import SimpleNamespace

from leagues.club import form, projects
from leagues.club.results import Result
from leagues.rules import money
from matches.engine.teams import Side
from tests.support.building import midfielder


def after(league, club, scorers=(), conceded=1):
    books = projects.open_books(league)
    eleven = tuple(club.players.values_list("number", flat=True))
    fixture = SimpleNamespace(home_goals=len(scorers), away_goals=conceded)
    form.after_round(books, [Result(fixture, club, club, Side.HOME, False, False, eleven, scorers)])
    books.save()


def test_goals_raise_a_players_value(league, club):
    player = midfielder(club)
    after(league, club, scorers=(player.number, player.number))
    player.refresh_from_db()
    assert player.value == 66_000


def test_a_clean_sheet_counts_for_the_goalkeepers_and_defenders(league, club):
    after(league, club, conceded=0)
    in_form = club.players.filter(form__gt=0).values_list("position", flat=True)
    assert set(in_form) == {"goalkeeper", "defender"}


def test_an_asking_price_follows_his_value_up(league, club):
    player = midfielder(club, asking_price=54_000)
    after(league, club, scorers=(player.number,))
    player.refresh_from_db()
    assert player.asking_price == money.band(2, 26, form=5).lowest


def test_form_fades_in_a_player_who_does_not_play(host, league, club):
    player = midfielder(club, form=50, injured_for=8)
    host.play_round(league, 5)
    player.refresh_from_db()
    assert player.form == 42


def test_an_exhibition_has_no_form_and_no_traits(host):
    league = host.play_round(host.league(management=True), 2)
    assert set(league.players.values_list("form", "trait")) == {(0, "")}
