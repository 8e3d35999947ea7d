from dataclasses import dataclass

from leagues.models import Club, Fixture
from matches.engine.teams import Side


@dataclass(frozen=True)
class Result:
    """One club's side of a fixture that is being settled. Each fixture gives two."""

    fixture: Fixture
    club: Club
    opponent: Club
    side: Side
    won: bool  # a shoot-out counts
    lost: bool
    eleven: tuple[int, ...]  # shirt numbers, substitutes included
    scorers: tuple[int, ...]  # a shirt number for each goal
