"""What a club's board asks of a season, and which matches decide it."""

from collections.abc import Sequence

from leagues.rules.pyramid import swaps
from leagues.rules.table import WIN

AMBITION = 2  # places above what the squad is worth
RUN_IN = 3  # matches from the end


def target_place(sizes: Sequence[int], division: int, seeding: int) -> int:
    """A little better than the squad deserves, and never content with going down."""
    safe = sizes[division - 1] - swaps(sizes, division)
    return min(safe, max(seeding - AMBITION, swaps(sizes, division - 1), 1))


def target_words(sizes: Sequence[int], division: int, target: int) -> str:
    down = swaps(sizes, division)
    if target <= swaps(sizes, division - 1):
        return "Win promotion"
    if target == 1:
        return "Win the title"
    if down and target == sizes[division - 1] - down:
        return "Stay up"
    return f"Finish in the top {target}"


def verdict(target: int, place: int) -> str:
    if place == 1 or place < target - AMBITION:
        return "The board is delighted: you did more than it dared to ask."
    if place <= target:
        return "The board is pleased: you met its target."
    if place <= target + AMBITION:
        return "The board is patient: you were close."
    return "The board is disappointed, and expects better next season."


def at_stake(
    sizes: Sequence[int], division: int, points: Sequence[int], place: int, matches_left: int
) -> str | None:
    """What a club's next match may decide, given its division's points from first to last."""
    if not 1 <= matches_left <= RUN_IN:
        return None
    clubs = sizes[division - 1]
    lines = (
        ("promotion", swaps(sizes, division - 1)),
        ("the title", 1),
        ("survival", clubs - swaps(sizes, division)),
    )
    for prize, last_place in lines:
        if 1 <= last_place < clubs:
            nearest_across = points[last_place] if place <= last_place else points[last_place - 1]
            if abs(points[place - 1] - nearest_across) <= WIN:
                return prize
    return None
