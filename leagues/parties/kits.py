"""The kits that a party offers: one for each of its 24 seats, and no two alike."""

from collections.abc import Sequence
from typing import NamedTuple

from ftbl_site import crests
from leagues.models import League
from leagues.rules.kits import Look, colour_name, look_alike
from leagues.rules.presets import KIT

# Shirt and trim. The first eleven have different shirts, for those who leave it to us.
_PAIRS = """red white, sky navy, yellow green, black orange, blue yellow, white black,
    green white, claret sky, orange blue, navy white, amber black, blue white,
    red yellow, green orange, sky black, claret amber, navy orange, white claret,
    yellow navy, blue sky, green sky, red black, amber blue, red blue"""

KITS = [
    Look([KIT[name] for name in pair.split()], crests.by_number(number))
    for number, pair in enumerate(_PAIRS.split(","))
]


class Offer(NamedTuple):
    name: str
    badge: dict[str, object]
    is_free: bool


def on_offer(league: League) -> list[Offer]:
    others = _worn(league)
    names = (" and ".join(map(colour_name, kit.colours)).capitalize() for kit in KITS)
    return [
        Offer(name, kit._asdict(), _is_free(kit, others))
        for name, kit in zip(names, KITS, strict=True)
    ]


def free_kit(league: League, wanted: int | None) -> Look | None:
    """The wanted one, or the first that is free if a friend was quicker."""
    others = _worn(league)
    choices = KITS if wanted is None else [KITS[wanted], *KITS]
    return next((kit for kit in choices if _is_free(kit, others)), None)


def _worn(league: League) -> list[Look]:
    """By people. A party's robots change their kit for anyone who wants it."""
    return [club.look for club in league.clubs.exclude(manager=None)]


def _is_free(kit: Look, others: Sequence[Look]) -> bool:
    return not any(look_alike(kit, other) for other in others)
