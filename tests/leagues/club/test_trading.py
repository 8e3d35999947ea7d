from random import Random

import pytest

from leagues.club import trading, transfers
from leagues.club.books import Books
from leagues.models import News, Round
from leagues.rules import market, money, squads
from tests.support.squads import for_sale


@pytest.fixture
def league(host, owner, monkeypatch):
    monkeypatch.setattr(market, "ACTIVITY", 0)
    monkeypatch.setattr(market, "SALE_ABROAD", 0)
    return host.league(owner, management=True, public=False)


def told(league, step, *arguments):
    books = Books(league, Round.objects.current(league).get())
    step(books, *arguments, Random(1))
    books.save()
    return [item.facts for item in News.objects.order_by("pk")]


def test_a_seller_gets_the_fee_less_the_agents_cut(league, club):
    player = club.players.filter(position="midfielder").order_by("skill").first()
    transfers.list_player(club, player, player.value)
    buyer = league.clubs.filter(manager=None).first()
    transfers.place_bid(buyer, player, player.value)
    (sale,) = told(league, trading.settle_bids)
    assert (sale["buyer"], sale["proceeds"]) == (buyer.name, player.value * 3 // 4)


@pytest.mark.parametrize(
    ("asking_price", "cash", "cause"),
    [(None, 500_000, "unlisted"), (61_000, 500_000, "dearer"), (60_000, 59_999, "no_cash")],
)
def test_a_bid_that_can_no_longer_stand_fails_with_its_cause(
    league, club, asking_price, cash, cause
):
    player = for_sale(league, 60_000)
    transfers.place_bid(club, player, 60_000)
    league.players.filter(pk=player.pk).update(asking_price=asking_price)
    league.clubs.filter(pk=club.pk).update(cash=cash)
    assert [each["cause"] for each in told(league, trading.settle_bids)] == [cause]


def test_a_youngster_called_up_after_a_forced_sale_is_news(league, club):
    for position in "defender", "midfielder":
        spare = club.players.filter(position=position).values_list("pk", flat=True)[:2]
        club.players.filter(pk__in=list(spare)).delete()
    assert club.players.count() == squads.MIN_PLAYERS
    league.clubs.filter(pk=club.pk).update(cash=-200_000)
    kinds = told(league, trading.chase_debts, dict(league.clubs.values_list("pk", "cash")))
    assert [each["kind"] for each in kinds] == ["sold_by_board", "sold", "called_up"]


@pytest.mark.parametrize(("debt", "sold"), [(money.OVERDRAFT + 1, False), (2_000_000, True)])
def test_on_the_last_day_the_board_counts_the_prize_before_it_sells(
    host, league, club, monkeypatch, debt, sold
):
    monkeypatch.setattr(money, "gate", lambda *_: 0)
    monkeypatch.setattr(money, "prize", lambda *_: 200_000)
    host.play_round(league, 5)
    league.clubs.filter(pk=club.pk).update(cash=-debt)
    host.play_round(league)
    assert club.ledger.filter(kind="sale").exists() == sold
