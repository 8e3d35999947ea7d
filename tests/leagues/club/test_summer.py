from random import Random

import pytest

from leagues.club import summer
from leagues.club.books import Books
from leagues.models import LedgerLine, News, Player, Round
from leagues.rules import ageing, money, squads
from leagues.rules.happenings import Signed


@pytest.fixture
def club(host, owner):
    host.league(owner, management=True)
    return owner.clubs.get()


def pass_summer(club):
    books = Books(club.league, Round.objects.last())
    summer.pass_summer(books, Random(1))
    books.save()
    club.refresh_from_db()


def test_everybody_comes_back_a_year_older_and_fit(club):
    club.players.update(age=25, fitness=12, injured_for=3)
    pass_summer(club)
    assert set(club.players.values_list("age", "fitness", "injured_for")) == {(26, 20, 0)}


def test_a_squad_that_retires_whole_is_replaced_from_the_youth(club):
    club.players.update(age=40)
    pass_summer(club)
    assert set(club.players.values_list("age", flat=True)) == {18}
    assert squads.is_legal(club.players.footballers())
    told = {each.facts["kind"] for each in club.news.all()}
    assert told == {"retired", "left_the_youth", "intake_arrived"}


def test_the_manager_hears_of_the_dividend(club):
    club.league.clubs.update(cash=money.RESERVES[0] + 300_000)
    pass_summer(club)
    assert club.cash == money.RESERVES[0] + 150_000
    assert "£150,000" in club.news.get(kind=News.Kind.DIVIDEND).text


def test_unsold_players_from_abroad_make_way_for_others(club):
    before = set(Player.objects.listed().filter(club=None))
    pass_summer(club)
    after = set(Player.objects.listed().filter(club=None))
    assert after
    assert not after & before


@pytest.mark.parametrize(("bought", "loss"), [(False, ageing.MOST_LOST), (True, 0)])
def test_coaching_pulls_a_strong_squad_down_unless_it_was_bought(club, monkeypatch, bought, loss):
    monkeypatch.setattr(ageing, "LUCK", 0)
    club.players.update(age=25, skill=5, ability=5, trait="")
    books = Books(club.league, Round.objects.last())
    for player in club.players.all() if bought else ():
        books.pay(books.clubs[club.pk], LedgerLine.Kind.PURCHASE, 0, Signed(player.name, None, 0))
    books.save()
    pass_summer(club)
    assert set(club.players.filter(age=26).values_list("ability", flat=True)) == {5 - loss}
