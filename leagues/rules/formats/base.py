"""What a league needs of a format, besides the engine that plays its matches."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from fractions import Fraction
from itertools import repeat
from random import Random
from typing import Protocol

from matches.engine.formats import MatchFormat, Setup
from matches.engine.teams import Team


class Sides(Protocol):
    """What a league knows of a fixture's two sides. Pairs are home, then away."""

    @property
    def teams(self) -> tuple[Team, Team]: ...

    @property
    def ratings(self) -> tuple[int, int]: ...

    @property
    def weather(self) -> int | None: ...

    @property
    def knockout(self) -> bool: ...

    @property
    def home_through(self) -> Fraction | None:
        """The home side's chance, where rank and not skill decides a cup tie."""


class LeagueFormat(ABC):
    match_format: MatchFormat
    offer: str  # what a host is told of it
    tie_break: str  # completes "Rovers won ..."
    first_steps: tuple[tuple[str, str], ...]  # for a newcomer: what to do, and why
    # A round's longest match and the pause after it, with managers who are ready and who dawdle.
    round_seconds: tuple[int, int]
    mini_times_a_match = 0  # the budget for each league match; 0 if managers order none
    has_weather = False
    uses_ratings = False  # or else the elevens meet as they are

    @abstractmethod
    def setup(self, sides: Sides, orders: tuple[int, int], words: tuple[str, str]) -> Setup: ...

    def championship_weathers(self, matches: int, random: Random) -> Iterator[int | None]:
        """For all of a division's matches, in order."""
        return repeat(None)

    def tie_weather(self, random: Random) -> int | None:
        return None
