"""What a club's board asks of a season, and which matches decide it."""

from collections.abc import Sequence

from leagues.rules.pyramid import promotion_places, swaps
from leagues.rules.table import WIN

AMBITION = 2  # places above what the squad is worth
RUN_IN = 3  # matches from the end


def target_place(
    sizes: Sequence[int],
    division: int,
    seeding: int,
    play_offs: bool = False,
    last_place: int | None = None,
) -> int:
    """A little better than the squad deserves, and never content with going down.

    If its manager did better than that last season, the board asks for half the difference too.
    """
    asked = seeding - AMBITION
    if last_place and last_place < asked:
        asked -= (asked - last_place) // 2
    up = promotion_places(sizes, division, play_offs)
    if asked in up.play_offs:
        asked = up.play_offs[-1]
    safe = sizes[division - 1] - swaps(sizes, division)
    return min(safe, max(asked, len(up.automatic), 1))


def target_words(sizes: Sequence[int], division: int, target: int, play_offs: bool = False) -> str:
    up, down = promotion_places(sizes, division, play_offs), swaps(sizes, division)
    if target in up.automatic:
        return "Win promotion"
    if target in up.play_offs:
        return "Reach the play-offs"
    if target == 1:
        return "Win the title"
    if down and target == sizes[division - 1] - down:
        return "Stay up"
    return f"Finish in the top {target}"


def verdict(
    target: int,
    place: int,
    moved: int = 0,
    last_place: int | None = None,
    just_promoted: bool = False,
) -> str:
    """`moved` is 1 for promotion and -1 for relegation. The rest is of the season before."""
    if place == 1:
        return "The board is delighted: you have brought it a title."
    if moved > 0:
        return "The board is delighted: you have taken the club up."
    if moved < 0:
        return "The board is dismayed: you have taken the club down."
    if place > target + AMBITION:
        return "The board is disappointed, and expects better next season."
    if place > target:
        return "The board is patient: you were close."
    if last_place and place > last_place:
        return "The board is satisfied, but it has not forgotten that last season was better."
    if just_promoted:
        return "The board is pleased: you have shown that the club belongs at this level."
    if place >= target - AMBITION:
        return "The board is pleased: you met its target."
    if last_place and last_place <= target:
        return "The board is impressed, and is getting used to it."
    return "The board is delighted: you did more than it dared to ask."


def at_stake(
    sizes: Sequence[int],
    division: int,
    points: Sequence[int],
    place: int,
    matches_left: int,
    play_offs: bool = False,
) -> str | None:
    """What a club's next match may decide, given its division's points from first to last."""
    if not 1 <= matches_left <= RUN_IN:
        return None
    clubs, up = sizes[division - 1], promotion_places(sizes, division, play_offs)
    lines = (
        ("promotion", len(up.automatic)),
        ("the title", 1),
        ("a place in the play-offs", max(up.play_offs, default=0)),
        ("survival", clubs - swaps(sizes, division)),
    )
    for prize, last_place in lines:
        if 1 <= last_place < clubs:
            nearest_across = points[last_place] if place <= last_place else points[last_place - 1]
            if abs(points[place - 1] - nearest_across) <= WIN:
                return prize
    return None
