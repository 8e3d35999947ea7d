"""Players bought, sold and bid for."""

from dataclasses import dataclass
from typing import ClassVar

from leagues.rules.happenings.base import Happening
from leagues.rules.money import written


@dataclass(frozen=True)
class Signed(Happening, kind="signed", topic="bid_won"):
    player: str
    seller: str | None  # None is abroad
    fee: int

    @property
    def text(self) -> str:
        return f"{self.player} has signed from {self.seller or 'abroad'} for {written(self.fee)}."

    @property
    def note(self) -> str:
        return f"{self.player} from {self.seller or 'abroad'}"


@dataclass(frozen=True)
class Sold(Happening, kind="sold", topic="sale"):
    player: str
    buyer: str | None  # None is abroad
    fee: int
    proceeds: int

    @property
    def text(self) -> str:
        fee, proceeds = written(self.fee), written(self.proceeds)
        return f"{self.player} has gone to {self._buyer} for {fee}; you get {proceeds}."

    @property
    def note(self) -> str:
        return f"{self.player} to {self._buyer}"

    @property
    def _buyer(self) -> str:
        return self.buyer or "a club abroad"


@dataclass(frozen=True)
class Outbid(Happening, kind="outbid", topic="bid_lost"):
    player: str
    bid: int
    buyer: str
    fee: int

    @property
    def text(self) -> str:
        cause = f"he went to {self.buyer} for {written(self.fee)}"
        return f"Your bid of {written(self.bid)} for {self.player} failed: {cause}."


@dataclass(frozen=True)
class BidFailed(Happening, kind="bid_failed", topic="bid_lost"):
    CAUSES: ClassVar = {
        "unlisted": "he was taken off the list",
        "dearer": "his club now asks for more",
        "no_cash": "the cash was no longer there",
        "squad_full": "your squad is full",
        "needed": "his club can no longer spare him",
        "refused": "his manager refused it",
        "unanswered": "his manager gave no answer",
        "gone": "he has left that club",
    }

    player: str
    bid: int
    cause: str

    @property
    def text(self) -> str:
        cause = self.CAUSES[self.cause]
        return f"Your bid of {written(self.bid)} for {self.player} failed: {cause}."


@dataclass(frozen=True)
class OfferReceived(Happening, kind="offer_received", topic="offer"):
    needs_decision = True

    player: str
    buyer: str
    fee: int
    proceeds: int

    @property
    def text(self) -> str:
        fee, proceeds = written(self.fee), written(self.proceeds)
        return f"{self.buyer} offer {fee} for {self.player}; you would get {proceeds}."


@dataclass(frozen=True)
class OfferLapsed(Happening, kind="offer_lapsed", topic="offer"):
    player: str
    buyer: str

    @property
    def text(self) -> str:
        return f"{self.player} stays: the offer from {self.buyer} has lapsed."
