"""Neighbours in the bracket meet, and the loser is out."""

from collections.abc import Iterator, Sequence
from random import Random

from leagues.rules import cup
from leagues.rules.shapes.base import Pairings, Progress, Shape


class Knockout(Shape):
    knockout = True

    def rounds(self, clubs: int, legs: int) -> int:
        return cup.rounds_for(clubs)

    def table_matches(self, clubs: int, legs: int) -> int:
        return 0

    def draw(self, strongest_first: Sequence[int], random: Random) -> Sequence[int | None]:
        return cup.draw_bracket(strongest_first, random)

    def pair(self, progress: Progress, random: Random) -> Iterator[Pairings]:
        yield _toss_for_grounds(columns(progress)[len(progress.rounds)], random)

    def winner(self, progress: Progress) -> int:
        (winner,) = columns(progress)[-1]
        assert winner is not None
        return winner

    def round_name(self, number: int, rounds: int) -> str:
        return cup.round_name(number, rounds)

    def stage_name(self, number: int, rounds: int) -> str:
        return cup.stage_name(number, rounds).capitalize()


def columns(progress: Progress) -> list[list[int | None]]:
    """The bracket's clubs before each round and after the last; None until known."""
    winners: dict[frozenset[int | None], int | None] = {
        frozenset(tie[:2]): tie.winner for played in progress.rounds for tie in played
    }
    bracket = [list(progress.draw)]
    while len(bracket[-1]) > 1:
        has_byes = len(bracket) == 1
        bracket.append(
            [
                first if has_byes and second is None else winners.get(frozenset((first, second)))
                for first, second in cup.neighbours(bracket[-1])
            ]
        )
    return bracket


def _toss_for_grounds(column: Sequence[int | None], random: Random) -> Pairings:
    for first, second in cup.neighbours(column):
        if first is not None and second is not None:
            home, away = random.sample((first, second), 2)
            yield home, away
