"""A club's loan. It belongs to the club, and stays there when a manager goes."""

from django.db import transaction

from ftbl_site.refusals import BadInput
from leagues.club import projects, transfers
from leagues.club.books import Books
from leagues.models import Club, LedgerLine
from leagues.rules import loans, market
from leagues.rules.happenings.building import LoanChanged
from leagues.rules.money import written


class BadLoan(BadInput):
    pass


@transaction.atomic
def set_loan(club: Club, owed: int) -> None:
    """Borrow or repay until the club owes this much, so that a repeat changes nothing."""
    league = projects.lock(club)
    if owed < 0 or owed % loans.STEP:
        raise BadLoan(f"The bank lends in steps of {written(loans.STEP)}.")
    if owed > max(cap := loans.cap(club.division), club.loan):
        raise BadLoan(f"The bank lends a club in your division at most {written(cap)}.")
    if club.loan - owed > (free := transfers.free_cash(club)):
        raise transfers.CannotAfford(
            f"You can't repay {written(club.loan - owed)}: "
            f"you have {written(free)} that is not reserved."
        )
    if owed != club.loan:
        books = projects.open_books(league)
        _change(books, books.clubs[club.pk], owed)
        books.save()


def charge(books: Books, club: Club) -> None:
    """After a match of a club with a loan. A robot that inherits one repays it when it can."""
    books.pay(club, LedgerLine.Kind.INTEREST, -loans.interest(club.loan))
    if club.is_robot and (repaid := loans.repayment(club.loan, club.cash - market.KEPT_IN_HAND)):
        _change(books, club, club.loan - repaid)


def _change(books: Books, club: Club, owed: int) -> None:
    books.pay(club, LedgerLine.Kind.LOAN, owed - club.loan, LoanChanged(club.loan, owed))
    club.loan = owed
    club.save(update_fields=["loan"])
