"""Everybody meets everybody, so the whole season can be paired at the start."""

from collections.abc import Iterator
from random import Random

from leagues.rules import schedule
from leagues.rules.shapes.base import Pairings, Progress, Shape
from leagues.rules.table import table


class RoundRobin(Shape):
    def rounds(self, clubs: int, legs: int) -> int:
        return schedule.rounds_a_leg(clubs) * legs

    def table_matches(self, clubs: int, legs: int) -> int:
        return (clubs - 1) * legs

    def pair(self, progress: Progress, random: Random) -> Iterator[Pairings]:
        clubs = [club for club in progress.draw if club is not None]
        for pairings in schedule.round_robin(len(clubs), progress.legs):
            yield [(clubs[home], clubs[away]) for home, away in pairings]

    def winner(self, progress: Progress) -> int:
        scores = [outcome[:4] for played in progress.rounds for outcome in played]
        return table(progress.by_lot, scores)[0].club
