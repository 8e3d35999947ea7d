"""The part of a bracket that fits a television: one round's ties, and those that they lead to."""

from collections.abc import Collection
from typing import NamedTuple

from leagues.models import Fixture
from leagues.reports.brackets import Bracket, Column, Tie


class Branch(NamedTuple):
    feeders: list[Tie]  # without the byes, whose clubs are in `onward` already
    onward: Tie

    @property
    def has_clubs(self) -> bool:
        return any(seat.entry for tie in (*self.feeders, self.onward) for seat in tie.seats)


class BracketView(NamedTuple):
    names: list[str]  # of its two rounds
    branches: list[Branch]

    @property
    def ties(self) -> list[Tie]:
        return [tie for branch in self.branches for tie in (*branch.feeders, branch.onward)]

    @property
    def lines(self) -> int:
        """Of text, with the heading."""
        return 1 + sum(2 * max(1, len(branch.feeders)) for branch in self.branches)


def view_of(bracket: Bracket, on_show: Collection[Fixture]) -> BracketView | None:
    """From the round whose ties are on show, if one is. A final comes with its semi-finals."""
    columns = bracket.columns
    index = next((at for at, each in enumerate(columns) if _is_on_show(each, on_show)), None)
    if index is None or len(columns) == 1:
        return None
    first, second = columns[min(index, len(columns) - 2) :][:2]
    branches = [
        Branch([each for each in first.ties[2 * at : 2 * at + 2] if each.fixture], tie)
        for at, tie in enumerate(second.ties)
    ]
    return BracketView([first.name, second.name], [each for each in branches if each.has_clubs])


def _is_on_show(column: Column, on_show: Collection[Fixture]) -> bool:
    fixtures = [tie.fixture for tie in column.ties if tie.fixture]
    return bool(fixtures) and all(each in on_show for each in fixtures)
