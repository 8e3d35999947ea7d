"""Pairing everybody with everybody, by the circle method."""

Pairing = tuple[int, int]  # home, away: indexes into a list of clubs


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


def spread(rounds: int, dates: int) -> list[int]:
    """Which of `dates`, counted from 0, hold the rounds: the first, the last and evenly between."""
    return [index * (dates - 1) // max(rounds - 1, 1) for index in range(rounds)]
