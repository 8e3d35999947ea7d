"""Why a skip stops, when it is not for a piece of news."""

from dataclasses import dataclass

from leagues.rules.happenings.base import Happening


@dataclass(frozen=True)
class DeciderAhead(Happening, kind="decider_ahead"):
    prize: str

    @property
    def text(self) -> str:
        return f"Your next match may decide {self.prize}."
