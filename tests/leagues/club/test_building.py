"""Traits in a real round, and the rule that no dealing makes money from nothing."""

from contextlib import suppress
from random import Random

import pytest
from django.db.models import F, Sum

from ftbl_site.refusals import Refusal
from leagues.club import bank, offers, projects, trading, transfers
from leagues.hosting import joining
from leagues.rules import loans, market, traits


def test_about_a_quarter_of_a_new_leagues_players_have_a_trait(league):
    assert 0.1 < league.players.exclude(trait="").count() / league.players.count() < 0.4


@pytest.mark.parametrize(("trait", "lowest"), [("leader", 7), ("", 6)])
def test_a_leader_stops_a_beaten_sides_morale_from_sinking(host, league, trait, lowest):
    league.players.update(trait=trait)
    seen = set()
    for _ in range(3):
        league.clubs.update(morale=traits.LEADERS_MORALE)
        seen |= set(host.play_round(league).clubs.values_list("morale", flat=True))
    assert min(seen) == lowest


def worth(league):
    """Each club's cash less its loan, and the most that selling its squad could bring in."""
    return {
        club.pk: club.cash - club.loan + sum(each.band.lowest for each in club.players.all())
        for club in league.clubs.prefetch_related("players")
    }


def deal_at_random(league, user, random):
    club = user.clubs.get()
    own = random.choice(club.players.order_by("pk"))
    other = random.choice(league.players.active().exclude(club=club).order_by("pk"))
    listed = random.choice(league.players.listed().order_by("pk") or [other])

    def accept_all():
        for bid in offers.received(club):
            offers.answer(club, bid.pk, accept=True)

    def change_clubs():
        wanted = random.choice(league.clubs.filter(manager=None))
        joining.leave(league, user)
        joining.join(league, user, wanted.pk)

    deals = {
        lambda: transfers.list_player(club, own, random.choice(own.band)): 3,
        lambda: transfers.place_bid(club, listed, random.choice(listed.fees)): 3,
        lambda: offers.make_offer(club, other, random.choice(other.fees)): 3,
        lambda: bank.set_loan(club, random.randrange(0, loans.CAPS[0], loans.STEP)): 1,
        accept_all: 3,
        change_clubs: 0.3,
    }
    with suppress(Refusal):
        random.choices(list(deals), list(deals.values()))[0]()


@pytest.mark.parametrize("seed", range(3))
def test_no_run_of_deals_loans_and_moves_leaves_any_club_worth_more(
    league, owner, member, monkeypatch, seed
):
    monkeypatch.setattr(market, "SALE_ABROAD", 0.5)
    random = Random(seed)
    for player in league.players.filter(asking_price=None):
        league.players.filter(pk=player.pk).update(skill=2, form=random.randint(-25, 80))
    for _ in range(15):
        before = worth(league)
        for user in [owner, member] * 3:
            deal_at_random(league, user, random)
        books = projects.open_books(league)
        trading.settle_bids(books, random)
        books.save()
        assert all(now <= before[club] for club, now in worth(league).items())
    assert league.clubs.filter(ledger__kind="purchase").count() > 5
    assert not league.clubs.annotate(total=Sum("ledger__amount")).exclude(total=F("cash")).exists()
