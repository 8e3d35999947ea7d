from functools import partial

import pytest

from leagues.club import transfers
from leagues.models import Club, News
from leagues.rules import market
from tests.support.races import at_once
from tests.support.squads import for_sale


@pytest.fixture(autouse=True)
def _no_rival_buyers(monkeypatch):
    monkeypatch.setattr(market, "ACTIVITY", 0)
    monkeypatch.setattr(market, "SALE_ABROAD", 0)


@pytest.fixture
def league(host, owner, member):
    return host.league(owner, member, management=True)


@pytest.fixture
def mine(league, owner):
    return league.clubs.get(manager=owner)


@pytest.fixture
def friends(league, member):
    return league.clubs.get(manager=member)


def dealings(club):
    return sum(line.amount for line in club.ledger.filter(kind__in=["sale", "purchase"]))


def test_the_higher_sealed_bid_wins_when_the_round_is_settled(host, league, mine, friends):
    player = for_sale(league, 60_000)
    transfers.place_bid(mine, player, 61_000)
    transfers.place_bid(friends, player, 65_000)
    host.kick_off(league)
    assert not friends.players.contains(player)

    host.step(league)
    assert friends.players.contains(player)
    assert (dealings(mine), dealings(friends)) == (0, -65_000)
    assert f"he went to {friends} for £65,000" in mine.news.get(kind=News.Kind.BID_LOST).text
    assert transfers.reserved_cash(mine) == transfers.reserved_cash(friends) == 0


@pytest.mark.django_db(transaction=True)
def test_of_two_simultaneous_bids_of_80000_with_100000_one_is_refused(league, mine):
    Club.objects.update(cash=100_000)
    players = [for_sale(league, 72_000), for_sale(league, 72_000)]
    league.players.filter(pk__in=[each.pk for each in players]).update(age=18)
    bids = [
        partial(transfers.place_bid, Club.objects.get(pk=mine.pk), each, 80_000) for each in players
    ]
    (refusal,) = filter(None, at_once(*bids))
    assert str(refusal) == "You can't bid £80,000: you have £20,000 that is not reserved."
    assert transfers.reserved_cash(mine) == 80_000


def test_all_ones_cash_for_a_friends_worst_player_is_refused_with_the_range(league, mine, friends):
    player = for_sale(league, 18_000, friends, skill=1)
    with pytest.raises(transfers.OutsideTheBand, match="from £18,000 to £24,000"):
        transfers.place_bid(mine, player, mine.cash)


def test_passing_a_player_to_and_fro_enriches_neither_friend(host, league, mine, friends):
    player = for_sale(league, None, mine, skill=4)
    for seller, buyer, fee in (mine, friends, player.band.highest), (friends, mine, 360_000):
        transfers.list_player(seller, player, fee)
        transfers.place_bid(buyer, player, fee)
        host.play_round(league)
    assert mine.players.contains(player)
    assert (dealings(mine), dealings(friends)) == (0, -210_000)


def test_a_refused_change_of_bid_leaves_the_first_standing(league, mine):
    player = for_sale(league, 60_000)
    transfers.place_bid(mine, player, 60_000)
    Club.objects.update(cash=65_000)
    with pytest.raises(transfers.CannotAfford):
        transfers.place_bid(mine, player, 70_000)
    assert mine.bids.get().fee == 60_000


def test_a_bid_fails_if_the_player_is_taken_off_the_list(host, league, mine, friends):
    player = for_sale(league, 60_000, friends)
    transfers.place_bid(mine, player, 60_000)
    transfers.unlist_player(friends, player)
    host.play_round(league)
    assert "taken off the list" in mine.news.get(kind=News.Kind.BID_LOST).text
    assert friends.players.contains(player)


def test_nobody_lists_anothers_player_or_bids_for_an_unlisted_one(mine, friends):
    player = friends.players.first()
    with pytest.raises(transfers.NotForSale, match="not your player"):
        transfers.list_player(mine, player, player.value)
    with pytest.raises(transfers.NotForSale, match="not for sale"):
        transfers.place_bid(mine, player, player.value)


def test_sold_down_to_the_minimum_with_five_injured_eleven_still_play(
    host, league, mine, monkeypatch
):
    monkeypatch.setattr(market, "SALE_ABROAD", 1)
    spare = [*mine.players.filter(position="defender")[:2]]
    spare += mine.players.filter(position="midfielder")[:2]
    for player in spare:
        transfers.list_player(mine, player, player.band.lowest)
    one_more = mine.players.filter(position="attacker").first()
    with pytest.raises(transfers.SquadLimit, match="at least 16 players"):
        transfers.list_player(mine, one_more, one_more.value)
    host.play_round(league)
    assert mine.players.count() == 16

    mine.players.filter(pk__in=[each.pk for each in mine.players.all()[:5]]).update(injured_for=4)
    host.play_round(league)
    assert sum(record.appearances for record in mine.records.all()) == 22


def test_a_league_without_management_has_no_market(host, owner):
    club = host.league(owner).clubs.get(manager=owner)
    player = club.players.first()
    with pytest.raises(transfers.MarketClosed):
        transfers.list_player(club, player, player.value)
