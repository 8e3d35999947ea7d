"""What the bank lends a club, and what it charges."""

from math import ceil

CAPS = (1_000_000, 700_000, 500_000, 400_000)  # by division
STEP = 50_000  # loans are taken and repaid in these
INTEREST = 3  # in a thousand, each match


def cap(division: int) -> int:
    return CAPS[division - 1]


def interest(loan: int) -> int:
    return ceil(loan * INTEREST / 1000)


def repayment(loan: int, spare_cash: int) -> int:
    """As much as the cash covers."""
    return min(loan, max(spare_cash, 0) // STEP * STEP)
