"""Who plays whom, and on which date of the season's calendar."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.rules import cup

Pairing = tuple[int, int]  # home, away: indexes into a division


def round_robin(clubs: int, legs: int) -> list[list[Pairing]]:
    """Rounds by the circle method, with nobody three times running at home or away."""
    first = [_circle_round(clubs, number) for number in range(rounds_a_leg(clubs))]
    if legs == 1:
        return first
    # A plain mirror would join two runs at the turn, so the first round's return comes last.
    return first + [[(away, home) for home, away in each] for each in first[1:] + first[:1]]


def rounds_a_leg(clubs: int) -> int:
    return clubs - 1 + clubs % 2


def _circle_round(clubs: int, number: int) -> list[Pairing]:
    circle = rounds_a_leg(clubs)
    pairings = []
    if circle < clubs:  # otherwise the club that would meet the centre has its bye
        pairings.append((number, circle) if number % 2 else (circle, number))
    for step in range(1, circle // 2 + 1):
        ahead, behind = (number + step) % circle, (number - step) % circle
        pairings.append((ahead, behind) if step % 2 else (behind, ahead))
    return pairings


@dataclass(frozen=True)
class Date:
    """A round of the calendar: a cup round, or the league pairings of each division."""

    name: str
    cup_round: int | None = None
    pairings: dict[int, list[Pairing]] = field(default_factory=dict)


class Layout(NamedTuple):
    """Which dates of a season, counted from 0, each competition plays on."""

    shared: list[int]  # the dates that the divisions share
    divisions: list[list[int]]
    cup: list[int]


def lay_out(division_rounds: Sequence[int], cup_rounds: int) -> Layout:
    """The divisions start and finish together, small ones rest between, and the cup fits in."""
    longest = max(division_rounds)
    cup_dates = [
        max(1, number * longest // (cup_rounds + 1)) + number - 1
        for number in range(1, cup_rounds + 1)
    ]
    shared = [date for date in range(longest + cup_rounds) if date not in cup_dates]
    divisions = [
        [shared[index * (longest - 1) // max(rounds - 1, 1)] for index in range(rounds)]
        for rounds in division_rounds
    ]
    return Layout(shared, divisions, cup_dates)


def calendar(sizes: Sequence[int], legs: int) -> list[Date]:
    """The season of round-robin divisions of these sizes, with a cup if there are several."""
    cup_rounds = cup.rounds_for(sum(sizes)) if len(sizes) > 1 else 0
    layout = lay_out([rounds_a_leg(clubs) * legs for clubs in sizes], cup_rounds)
    dates = {date: Date(f"Round {number}") for number, date in enumerate(layout.shared, 1)}
    for number, date in enumerate(layout.cup, 1):
        dates[date] = Date(cup.round_name(number, cup_rounds), number)
    for division, (clubs, own) in enumerate(zip(sizes, layout.divisions, strict=True), 1):
        for date, pairings in zip(own, round_robin(clubs, legs), strict=True):
            dates[date].pairings[division] = pairings
    return [dates[date] for date in sorted(dates)]
