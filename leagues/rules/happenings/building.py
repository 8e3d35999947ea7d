"""What comes of building a club up: training, the youth intake, facilities and the bank."""

from dataclasses import dataclass

from leagues.rules.facilities import PLANS
from leagues.rules.happenings.base import Happening


@dataclass(frozen=True)
class Trained(Happening, kind="trained", topic="training"):
    player: str
    skill: int

    @property
    def text(self) -> str:
        return f"The training has paid off: {self.player} has improved to skill {self.skill}."


@dataclass(frozen=True)
class IntakeArrived(Happening, kind="intake_arrived", topic="youth"):
    candidates: int
    places: int

    @property
    def text(self) -> str:
        return f"The youth intake is here: choose up to {self.places} of {self.candidates}."


@dataclass(frozen=True)
class YouthSigned(Happening, kind="youth_signed", topic="youth"):
    player: str
    position: str
    by_assistant: bool

    @property
    def text(self) -> str:
        who = "Your assistant has" if self.by_assistant else "You have"
        return f"{who} signed {self.player}, a young {self.position}, from the intake."


@dataclass(frozen=True)
class Built(Happening, kind="built", topic="building"):
    facility: str
    level: int

    @property
    def text(self) -> str:
        return f"The {PLANS[self.facility].name.lower()} is now at level {self.level}."

    @property
    def note(self) -> str:
        return f"{PLANS[self.facility].name}, level {self.level}"


@dataclass(frozen=True)
class LoanChanged(Happening, kind="loan_changed"):
    before: int
    owed: int

    @property
    def note(self) -> str:
        if self.owed > self.before:
            return "From the bank"
        return "Repaid in part" if self.owed else "Repaid in full"
