"""Who plays whom, and on which date of the season's calendar."""

from collections.abc import Sequence
from dataclasses import dataclass, field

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


def calendar(sizes: Sequence[int], legs: int) -> list[Date]:
    """One calendar for all divisions. They start and finish together; small ones rest between."""
    league_dates = rounds_a_leg(max(sizes)) * legs
    dates = [Date(f"Round {number}") for number in range(1, league_dates + 1)]
    for division, clubs in enumerate(sizes, 1):
        rounds = round_robin(clubs, legs)
        for index, pairings in enumerate(rounds):
            day = index * (league_dates - 1) // max(len(rounds) - 1, 1)
            dates[day].pairings[division] = pairings
    cup_rounds = cup.rounds_for(sum(sizes)) if len(sizes) > 1 else 0
    for number in range(cup_rounds, 0, -1):  # from the back, so that earlier places stay put
        after = max(1, number * league_dates // (cup_rounds + 1))
        dates.insert(after, Date(cup.round_name(number, cup_rounds), number))
    return dates
