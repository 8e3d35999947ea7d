"""What happens to a club, as a kind and its facts. It is put into words only when read.

News, ledger lines, the reasons why a skip stopped and a season's review all come from here.
A kind's name and its fields are stored, so neither may change; a new field needs a default.
"""

from dataclasses import dataclass
from typing import Any, ClassVar

from leagues.rules.money import written
from leagues.rules.shapes import SHAPES

Facts = dict[str, Any]

_KINDS: dict[str, type["Happening"]] = {}


@dataclass(frozen=True)
class Happening:
    kind: ClassVar[str]
    topic: ClassVar[str]  # the heading that it has as news

    def __init_subclass__(cls, kind: str, topic: str = "") -> None:
        cls.kind, cls.topic = kind, topic
        _KINDS[kind] = cls

    @property
    def facts(self) -> Facts:
        return {"kind": self.kind, **vars(self)}

    @property
    def text(self) -> str:
        """A sentence for its manager. It never gives away a score."""
        return self.note

    @property
    def note(self) -> str:
        """A few words for the ledger, if it moved cash."""
        return ""


def read(facts: Facts) -> Happening:
    fields = dict(facts)
    return _KINDS[fields.pop("kind")](**fields)


@dataclass(frozen=True)
class Worded(Happening, kind="worded"):
    """Known only by its words, as is all that release 1.0 stored."""

    words: str

    @property
    def note(self) -> str:
        return self.words


# Matches


@dataclass(frozen=True)
class Played(Happening, kind="played", topic="result"):
    opponent: str
    at_home: bool
    knockout: bool

    @property
    def text(self) -> str:
        return f"{'At home to' if self.at_home else 'Away to'} {self.opponent}"

    @property
    def note(self) -> str:
        return f"Cup tie with {self.opponent}" if self.knockout else f"v {self.opponent}"


@dataclass(frozen=True)
class Injured(Happening, kind="injured", topic="injury"):
    player: str
    injury: str
    rounds: int

    @property
    def text(self) -> str:
        rounds = "1 round" if self.rounds == 1 else f"{self.rounds} rounds"
        return f"{self.player} is out for {rounds} with {self.injury}."


@dataclass(frozen=True)
class TieDrawn(Happening, kind="tie_drawn"):
    opponent: str
    shape: str
    round: int
    rounds: int

    @property
    def text(self) -> str:
        name = SHAPES[self.shape].round_name(self.round, self.rounds)
        return f"{name}: you have drawn {self.opponent}."


@dataclass(frozen=True)
class DeciderAhead(Happening, kind="decider_ahead"):
    prize: str

    @property
    def text(self) -> str:
        return f"Your next match may decide {self.prize}."


@dataclass(frozen=True)
class Finished(Happening, kind="finished"):
    place: int

    @property
    def note(self) -> str:
        last_digit = 0 if self.place in (11, 12, 13) else self.place % 10
        ending = {1: "st", 2: "nd", 3: "rd"}.get(last_digit, "th")
        return f"Finished {self.place}{ending}"


# The market and the board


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
    }

    player: str
    bid: int
    cause: str

    @property
    def text(self) -> str:
        cause = self.CAUSES[self.cause]
        return f"Your bid of {written(self.bid)} for {self.player} failed: {cause}."


@dataclass(frozen=True)
class InDebt(Happening, kind="in_debt", topic="debt"):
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
    player: str

    @property
    def text(self) -> str:
        return f"The board has sold {self.player} to pay debts."


@dataclass(frozen=True)
class CalledUp(Happening, kind="called_up", topic="call_up"):
    player: str
    skill: int
    position: str

    @property
    def text(self) -> str:
        him = f"{self.player}, a skill-{self.skill} {self.position}"
        return f"{him}, is called up from the youth to fill the squad."


@dataclass(frozen=True)
class DividendPaid(Happening, kind="dividend_paid", topic="dividend"):
    amount: int

    @property
    def text(self) -> str:
        return f"The owners have taken {written(self.amount)}, half of the club's spare cash."

    @property
    def note(self) -> str:
        return "To the owners"


# The summer


@dataclass(frozen=True)
class Retired(Happening, kind="retired", topic="squad"):
    player: str
    age: int

    @property
    def text(self) -> str:
        return f"{self.player} has retired at {self.age}."


@dataclass(frozen=True)
class LeftTheYouth(Happening, kind="left_the_youth", topic="squad"):
    player: str
    skill: int
    position: str

    @property
    def text(self) -> str:
        return f"{self.player}, a skill-{self.skill} {self.position}, joins from the youth."


@dataclass(frozen=True)
class SkillChanged(Happening, kind="skill_changed", topic="squad"):
    player: str
    before: int
    skill: int

    @property
    def text(self) -> str:
        verb = "improved" if self.skill > self.before else "slipped"
        return f"{self.player} has {verb} to skill {self.skill}."
