import pytest

from leagues.club import bank, transfers
from leagues.hosting import joining
from leagues.rules import loans, money
from tests.support.squads import for_sale


def test_a_loan_is_paid_in_once_however_often_it_is_asked_for(club):
    bank.set_loan(club, 200_000)
    bank.set_loan(club, 200_000)
    club.refresh_from_db()
    assert (club.loan, club.cash) == (200_000, money.STARTING_CASH + 200_000)


@pytest.mark.parametrize("owed", [-50_000, 1, loans.CAPS[0] + loans.STEP, 10**30])
def test_the_bank_refuses_an_odd_or_too_large_amount(club, owed):
    with pytest.raises(bank.BadLoan):
        bank.set_loan(club, owed)


def test_a_relegated_club_may_repay_but_not_borrow_above_its_new_cap(league, club):
    bank.set_loan(club, 900_000)
    league.clubs.update(division=2)
    with pytest.raises(bank.BadLoan, match="£700,000"):
        bank.set_loan(club, 950_000)
    bank.set_loan(club, 850_000)


def test_cash_that_a_bid_reserves_cannot_repay_a_loan(league, club):
    bank.set_loan(club, 500_000)
    transfers.place_bid(club, for_sale(league, 900_000, skill=5), 900_000)
    with pytest.raises(transfers.CannotAfford, match="£100,000"):
        bank.set_loan(club, 0)


def test_interest_falls_due_with_each_match(host, league, club):
    bank.set_loan(club, 400_000)
    host.play_round(league, 2)
    assert [line.amount for line in club.ledger.filter(kind="interest")] == [-1_200, -1_200]


def test_a_robot_repays_the_loan_that_a_manager_leaves_behind(host, league, friend, member):
    bank.set_loan(friend, 400_000)
    joining.leave(league, member)
    host.play_round(league)
    friend.refresh_from_db()
    assert friend.loan == 0
    assert [line.amount for line in friend.ledger.filter(kind="loan")] == [400_000, -400_000]


def test_the_owners_take_no_dividend_from_borrowed_cash(host, league, club):
    league.clubs.filter(pk=club.pk).update(cash=1_500_000)
    bank.set_loan(club, loans.CAPS[0])
    host.play_season(league)
    assert not club.ledger.filter(kind="dividend").exists()
