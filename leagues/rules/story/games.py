"""A match from one club's side, and runs of them."""

from collections import Counter
from collections.abc import Callable, Sequence
from enum import StrEnum
from itertools import accumulate, groupby, takewhile
from typing import NamedTuple

from leagues.rules.table import Line


class Contest(StrEnum):
    LEAGUE = "league"
    CUP = "cup"
    PLATE = "plate"
    PLAY_OFF = "play_off"


class Game(NamedTuple):
    fixture_id: int
    season: int
    round: int
    opponent_id: int
    opponent: str
    at_home: bool
    scored: int
    conceded: int
    won: bool  # a tie-break counts
    lost: bool
    contest: Contest = Contest.LEAGUE
    stage: str = ""  # of a knock-out, such as "Semi-final"
    rounds_to_final: int = 0
    expected: float | None = None  # points, by the odds at kick-off
    tenure: int | None = None  # of the person in charge

    @property
    def margin(self) -> int:
        return self.scored - self.conceded

    @property
    def score(self) -> str:
        """The winner's goals first, as people say it."""
        fewer, more = sorted((self.scored, self.conceded))
        return f"{more}\N{EN DASH}{fewer}"

    @property
    def where(self) -> str:
        return f"{'at home to' if self.at_home else 'at'} {self.opponent}"

    @property
    def is_final(self) -> bool:
        return self.contest != Contest.LEAGUE and not self.rounds_to_final


class Goal(NamedTuple):
    ours: bool
    scorer: str
    minute: int | None = None  # the wheel has no clock


Test = Callable[[Game], bool]


def winning(game: Game) -> bool:
    return game.won


def losing(game: Game) -> bool:
    return game.lost


def unbeaten(game: Game) -> bool:
    return not game.lost


def winless(game: Game) -> bool:
    return not game.won


def in_league(games: Sequence[Game]) -> list[Game]:
    return [game for game in games if game.contest == Contest.LEAGUE]


def current_run(games: Sequence[Game], test: Test) -> int:
    return len(list(takewhile(test, reversed(games))))


def longest_run(games: Sequence[Game], test: Test) -> list[Game]:
    """The first of the longest. A run ends with its season."""
    groups = groupby(games, key=lambda game: (game.season, test(game)))
    return max((list(run) for (_, kept), run in groups if kept), key=len, default=[])


def leads(goals: Sequence[Goal]) -> list[int]:
    """The lead at kick-off and after each goal. It is negative when behind."""
    return list(accumulate((1 if goal.ours else -1 for goal in goals), initial=0))


def scorers(goals: Sequence[Goal]) -> list[tuple[str, int]]:
    """Our own, with their goals, the most first."""
    return Counter(goal.scorer for goal in goals if goal.ours).most_common()


def tally(games: Sequence[Game]) -> Line[int]:
    """A tie that was level counts as a draw, whoever went through."""
    line = Line(0)
    for game in games:
        line.add(game.scored, game.conceded)
    return line
