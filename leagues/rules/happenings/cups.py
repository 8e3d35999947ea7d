"""What happens in a knock-out."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening
from leagues.rules.shapes import SHAPES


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
