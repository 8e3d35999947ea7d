"""Everybody meets everybody, so the whole season can be paired at the start."""

from random import Random

from leagues.rules import circle
from leagues.rules.shapes.base import Pairings, Progress, Shape


class RoundRobin(Shape):
    label = "League"
    offer = "Everyone plays everyone, and the top of the table wins."

    def rounds(self, clubs: int, legs: int) -> int:
        return circle.rounds_a_leg(clubs) * legs

    def table_matches(self, clubs: int, legs: int) -> int:
        return (clubs - 1) * legs

    def pair(self, progress: Progress, random: Random) -> list[Pairings]:
        """Where there are several groups, they start and finish together."""
        dates = self.rounds(len(progress.draw), progress.legs)
        rounds: list[list[tuple[int, int]]] = [[] for _ in range(dates)]
        for clubs in self.groups(progress.draw):
            own = circle.round_robin(len(clubs), progress.legs)
            for date, pairings in zip(circle.spread(len(own), dates), own, strict=True):
                rounds[date] += [(clubs[home], clubs[away]) for home, away in pairings]
        return [*rounds]

    def winner(self, progress: Progress) -> int | None:
        return self.tables(progress)[0][0].club
