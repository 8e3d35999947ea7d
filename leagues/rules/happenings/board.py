"""What a board tells its manager, and his moves from club to club."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening


@dataclass(frozen=True)
class BoardMet(Happening, kind="board_met", topic="board"):
    before: int
    confidence: int

    @property
    def text(self) -> str:
        if self.confidence == self.before:
            return f"The board has met. Its confidence in you stays at {self.confidence}."
        change = "risen" if self.confidence > self.before else "fallen"
        figures = f"from {self.before} to {self.confidence}"
        return f"The board has met. Its confidence in you has {change} {figures}."


@dataclass(frozen=True)
class BoardWarned(Happening, kind="board_warned", topic="board"):
    @property
    def text(self) -> str:
        return "The board has warned you: another season like that one will cost you your job."


@dataclass(frozen=True)
class BoardRelented(Happening, kind="board_relented", topic="board"):
    @property
    def text(self) -> str:
        return "The board has withdrawn its warning. Your job is safe."


@dataclass(frozen=True)
class Sacked(Happening, kind="sacked", topic="board"):
    club: str

    @property
    def text(self) -> str:
        return f"{self.club} have sacked you."


@dataclass(frozen=True)
class JobOffered(Happening, kind="job_offered", topic="board"):
    club: str
    division: int

    @property
    def text(self) -> str:
        return f"{self.club}, of Division {self.division}, want you as their manager."


@dataclass(frozen=True)
class Appointed(Happening, kind="appointed", topic="board"):
    club: str

    @property
    def text(self) -> str:
        return f"You are the new manager of {self.club}."
