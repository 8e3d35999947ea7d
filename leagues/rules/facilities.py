"""What a club can build. Each level is on top of what its division's clubs ordinarily have."""

from enum import StrEnum
from typing import NamedTuple


class Facility(StrEnum):
    """Each value is also the name of the club's field that holds its level."""

    GROUND = "ground"
    ACADEMY = "academy"
    TREATMENT_ROOM = "treatment_room"


class Plans(NamedTuple):
    name: str
    costs: tuple[int, ...]  # of each level in turn


PLANS: dict[str, Plans] = {
    Facility.GROUND: Plans("Ground", (300_000, 600_000, 1_200_000, 2_000_000)),
    Facility.ACADEMY: Plans("Academy", (250_000, 500_000, 1_000_000, 1_800_000)),
    Facility.TREATMENT_ROOM: Plans("Treatment room", (150_000, 400_000, 800_000, 1_500_000)),
}

# What each level adds. The academy's are in `youth.py`.
GROUND_GATE = 15  # per cent
GROUND_COACHING = 0.15  # in skill, to the level that the squad is coached to each summer
TREATMENT_HEALING = 20  # the chance in a hundred, each round, that an injury is a round shorter
TREATMENT_RECOVERY = 5  # the chance in a hundred that a player gets a point back after a match


def next_cost(facility: str, level: int) -> int | None:
    """None when there is nothing more to build."""
    costs = PLANS[facility].costs
    return costs[level] if level < len(costs) else None
