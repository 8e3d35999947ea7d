"""What a match and a season leave behind."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening
from leagues.rules.story.words import nth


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
class Finished(Happening, kind="finished"):
    place: int

    @property
    def note(self) -> str:
        return f"Finished {nth(self.place)}"
