"""Who joins a squad from the youth, and how its players age."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening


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
