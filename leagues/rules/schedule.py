"""A season's calendar: its dates, and which competitions play on each."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.rules import cup, pyramid
from leagues.rules.circle import Pairing, spread
from leagues.rules.circle import round_robin as round_robin
from leagues.rules.circle import rounds_a_leg as rounds_a_leg
from leagues.rules.shapes import CUP, LEAGUE, SHAPES, knockout
from leagues.rules.shapes.base import Sequel


class Day(NamedTuple):
    """A date of the calendar, as round `step` of the `steps` that its leading shape has."""

    shape: str
    step: int
    steps: int

    @property
    def name(self) -> str:
        return SHAPES[self.shape].round_name(self.step, self.steps)


class Opener(NamedTuple):
    """A division's first competition, and those that take their clubs from it."""

    dates: list[int]
    sequels: list[tuple[Sequel, list[int]]]  # each with its dates


class Layout(NamedTuple):
    """A season. Competitions name their dates by index into `days`."""

    days: list[Day]
    divisions: list[Opener]
    cup: list[int]  # the cup between the divisions, if there are several


def lay_out(shape: str, sizes: Sequence[int], legs: int, play_offs: bool = False) -> Layout:
    """The divisions start and finish together, small ones rest between, and the cup fits in."""
    rules = SHAPES[shape]
    rounds = [rules.rounds(clubs, legs) for clubs in sizes]
    longest, cup_rounds = max(rounds), cup.rounds_for(sum(sizes)) if len(sizes) > 1 else 0
    cup_dates = [
        max(1, number * longest // (cup_rounds + 1)) + number - 1
        for number in range(1, cup_rounds + 1)
    ]
    shared = [date for date in range(longest + cup_rounds) if date not in cup_dates]
    by_date = dict(
        zip(shared + cup_dates, _days(shape, longest) + _days(CUP, cup_rounds), strict=True)
    )
    days = [by_date[date] for date in sorted(by_date)]

    sequels = [rules.sequels(clubs) for clubs in sizes]
    for division, own in enumerate(sequels, 1):
        if places := pyramid.promotion_places(sizes, division, play_offs).play_offs:
            own.append(knockout.play_offs_among(places))
    # A table must be final before its sequels begin. Those of a knock-out run beside it.
    if not rules.knockout and (first := next((own[0] for own in sequels if own), None)):
        days += _days(first.shape, first.rounds)

    def finishing_last(sequel: Sequel) -> tuple[Sequel, list[int]]:
        return sequel, list(range(len(days) - sequel.rounds, len(days)))

    openers = [
        Opener([shared[at] for at in spread(count, longest)], [*map(finishing_last, own)])
        for count, own in zip(rounds, sequels, strict=True)
    ]
    return Layout(days, openers, cup_dates)


def count_rounds(shape: str, sizes: Sequence[int], legs: int, play_offs: bool = False) -> int:
    return len(lay_out(shape, sizes, legs, play_offs).days)


def _days(shape: str, steps: int) -> list[Day]:
    return [Day(shape, step, steps) for step in range(1, steps + 1)]


@dataclass(frozen=True)
class Date:
    """A round of a league's calendar: a cup round, or the pairings of each division."""

    name: str
    cup_round: int | None = None
    pairings: dict[int, list[Pairing]] = field(default_factory=dict)


def calendar(sizes: Sequence[int], legs: int) -> list[Date]:
    """The layout of a season of round-robin divisions, with its pairings filled in."""
    layout = lay_out(LEAGUE, sizes, legs)
    dates = [Date(day.name, day.step if day.shape == CUP else None) for day in layout.days]
    for division, (clubs, opener) in enumerate(zip(sizes, layout.divisions, strict=True), 1):
        for date, pairings in zip(opener.dates, round_robin(clubs, legs), strict=True):
            dates[date].pairings[division] = pairings
    return dates
