"""Sharing out the predictors' pools. Points are fractions, so none is lost to rounding."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Generic, NamedTuple, TypeVar

MOST_GOALS = 6  # for one side, in a prediction

Key = TypeVar("Key")
Score = tuple[int, int]


class Pool(NamedTuple, Generic[Key]):
    """A finished match, and the predictions that each put a point on it."""

    score: Score
    predictions: dict[Key, Score]

    @property
    def winners(self) -> list[Key]:
        """Those who had the score or, if nobody had, those who had the right result."""
        said = self.predictions.items()
        exact = [key for key, score in said if score == self.score]
        return exact or [key for key, score in said if _result(score) == _result(self.score)]


class Shares(NamedTuple, Generic[Key]):
    won: dict[Key, Fraction]
    rolled_over: Fraction  # what nobody has won yet


def share_out(rounds: Iterable[Sequence[Pool[Key]]]) -> Shares[Key]:
    """A pool that nobody wins rolls over, in equal parts, to the pools of the next round with any.

    Every pool has a prediction, and no key is in two pools.
    """
    won: dict[Key, Fraction] = {}
    rolled_over = Fraction(0)
    for pools in filter(None, rounds):
        bonus, rolled_over = rolled_over / len(pools), Fraction(0)
        for pool in pools:
            points = len(pool.predictions) + bonus
            if winners := pool.winners:
                won |= dict.fromkeys(winners, points / len(winners))
            else:
                rolled_over += points
    return Shares(won, rolled_over)


def points_in_words(points: Fraction) -> str:
    """To two decimal places at most. Only what is shown is rounded."""
    return f"{float(points):.2f}".rstrip("0").rstrip(".")


def _result(score: Score) -> int:
    home, away = score
    return (home > away) - (home < away)
