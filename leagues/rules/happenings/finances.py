"""What follows from a club's cash."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening
from leagues.rules.money import written


@dataclass(frozen=True)
class InDebt(Happening, kind="in_debt", topic="debt"):
    needs_decision = True

    debt: int
    overdraft: int

    @property
    def text(self) -> str:
        return (
            f"The club is {written(self.debt)} in debt. "
            f"Beyond {written(self.overdraft)} the board will sell your most valuable player."
        )


@dataclass(frozen=True)
class SoldByBoard(Happening, kind="sold_by_board", topic="debt"):
    needs_decision = True

    player: str

    @property
    def text(self) -> str:
        return f"The board has sold {self.player} to pay debts."


@dataclass(frozen=True)
class DividendPaid(Happening, kind="dividend_paid", topic="dividend"):
    amount: int

    @property
    def text(self) -> str:
        return f"The owners have taken {written(self.amount)}, half of the club's spare cash."

    @property
    def note(self) -> str:
        return "To the owners"
