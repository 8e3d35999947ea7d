import pytest

from leagues.club.books import Books
from leagues.models import LedgerLine, News, Round
from leagues.rules.happenings import DividendPaid, Injured


@pytest.fixture
def books(host, owner):
    league = host.league(owner)
    return Books(league, Round.objects.current(league).get())


@pytest.fixture
def club(books, owner):
    return books.clubs[owner.clubs.get().pk]


def test_each_payment_is_a_line_with_the_balance_after_it(books, club):
    books.pay(club, LedgerLine.Kind.GATE, 700, "v Rovers")
    books.pay(club, LedgerLine.Kind.DIVIDEND, -200, DividendPaid(200))
    books.save()
    lines = [(line.note, line.balance) for line in club.ledger.order_by("pk")]
    assert lines == [("", 500_000), ("v Rovers", 500_700), ("To the owners", 500_500)]
    assert books.league.clubs.get(pk=club.pk).cash == 500_500


def test_news_is_stored_as_facts_and_only_for_people(books, club):
    for each in books.clubs.values():
        books.report(each, Injured("Al Cole", "a dead leg", 1))
    books.save()
    item = News.objects.get()
    assert (item.tenure, item.kind, item.facts["rounds"]) == (club.tenure, "injury", 1)
    assert item.text == "Al Cole is out for 1 round with a dead leg."


def test_two_clubs_can_swap_players_who_wear_one_number(books):
    one, other = list(books.clubs.values())[:2]
    keepers = [next(p for p in books.squads[c.pk] if p.number == 1) for c in (one, other)]
    books.move(keepers[0], other)
    books.move(keepers[1], one)
    books.save()
    assert other.players.filter(pk=keepers[0].id).exists()
    assert one.players.filter(pk=keepers[1].id).exists()
