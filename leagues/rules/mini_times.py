"""A club's budget of mini-times, and how those who give no order spend it."""

from collections.abc import Sequence
from dataclasses import dataclass

from matches.engine.setups import ORDERS

FEWEST, MOST = ORDERS[0], ORDERS[-1]
PER_MATCH = 3  # the budget for each league match, and each side's share of a cup tie
OUTCLASSED = 0.85  # below this share of the opponent's rating, every spin is a risk
EDGE_PER_POINT = 1.17  # what one point on one line does to the ratio of two ratings
ROBOT_DARING = 1.5  # how far a robot strays from an even share for its easiest fixture


@dataclass(frozen=True)
class Budget:
    left: int
    matches: int  # still to kick off, the next one included

    @property
    def most(self) -> int:
        """One must be kept for each match still to come."""
        return min(MOST, self.left - FEWEST * (self.matches - 1))

    @property
    def even_share(self) -> int:
        """A page may ask just as the last match kicks off, when none is left to share among."""
        return min(MOST, self.left // self.matches) if self.matches else FEWEST

    def nearest(self, wish: int) -> int:
        return max(FEWEST, min(self.most, wish))


def silent_order(budget: Budget, standing_order: int | None) -> int:
    return budget.nearest(standing_order or budget.even_share)


def robot_order(budget: Budget, edge: float, opponent: float, later: Sequence[float]) -> int:
    """Spend most against the weakest. `edge` is own rating over this opponent's.

    `opponent` and `later` are the strengths of this opponent and of those still to come.
    """
    winnable = [each for each in later if edge * EDGE_PER_POINT ** (opponent - each) >= OUTCLASSED]
    free = budget.left - FEWEST * (len(later) - len(winnable))
    if edge < OUTCLASSED:
        # A weak club can have more than its winnable matches will take, and then risks a second.
        return FEWEST + (free - FEWEST > MOST * len(winnable))
    harder = sum(other > opponent for other in winnable)
    easier = sum(other < opponent for other in winnable)
    ease = (harder - easier) / max(len(winnable), 1)  # from -1, the hardest, to 1
    return budget.nearest(round(free / (len(winnable) + 1) + ROBOT_DARING * ease))
