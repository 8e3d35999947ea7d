"""A division's awards for a season, judged on league matches alone."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from matches.engine.teams import Position

YOUNG = 21
GOAL = 3  # in merit; a match is worth from 0.2 to 5
TEAM = {Position.GOALKEEPER: 1, Position.DEFENDER: 4, Position.MIDFIELDER: 3, Position.ATTACKER: 3}

PLAYER, BOOT, YOUNG_PLAYER, IN_THE_TEAM = (
    "Player of the season",
    "Golden Boot",
    "Best young player",
    "Team of the season",
)


class Candidate(NamedTuple):
    """A player's season in one division, with the last club that he played for there."""

    player: int
    club: int
    position: str
    age: int | None
    skill: int
    matches: int
    goals: int
    finish: float  # his club's, from 0 for the last to 1 for the first

    @property
    def merit(self) -> float:
        """To play often and well for a side that finished high, and to score."""
        return self.matches * self.skill * (0.2 + 0.8 * self.finish) + GOAL * self.goals


class Award(NamedTuple):
    title: str
    winner: Candidate


def judge(candidates: Iterable[Candidate]) -> list[Award]:
    """The single awards, then the team from its goalkeeper forwards."""
    played = (each for each in candidates if each.matches)
    best = sorted(played, key=lambda each: (-each.merit, each.player))
    scorers = sorted(best, key=lambda each: (-each.goals, each.matches, each.player))
    shortlists = {
        PLAYER: best,
        BOOT: [each for each in scorers if each.goals],
        YOUNG_PLAYER: [each for each in best if each.age and each.age <= YOUNG],
    }
    return [Award(title, names[0]) for title, names in shortlists.items() if names] + [
        Award(IN_THE_TEAM, each)
        for position, places in TEAM.items()
        for each in [each for each in best if each.position == position][:places]
    ]


def best_managed(finishes: Sequence[tuple[int, int]]) -> int:
    """The index of the seeding and place that show most places gained, with extra for a title."""

    def credit(index: int) -> tuple[float, int]:
        seeding, place = finishes[index]
        return seeding - place + (len(finishes) / 4 if place == 1 else 0), -place

    return max(range(len(finishes)), key=credit)
