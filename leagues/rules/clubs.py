"""Invented clubs, and how good each club's first squad is."""

from collections import Counter
from collections.abc import Collection, Sequence
from random import Random

from leagues.rules.presets import KIT, Entrant

NAME_LENGTH = 40
MEAN_SKILL = (3.8, 3.3, 2.9, 2.5)  # by division
SPREAD = 0.26  # from a division's mean to its best club
CLOSE_SPREAD = 0.1  # the same, where every club is to have a fair chance

_TOWNS = """Ashcombe Barrowby Brackwater Caldwick Cinderby Dunmoor Eastmere Elderfield Fenwick
    Foxhollow Glenholt Harrowmouth Highmarsh Ironbridge Kestrel Larkhill Marlow Millbrook Northgate
    Oakhaven Penrock Quayside Ravenscar Redcliffe Saltmarsh Stonebeck Thornley Upton Westerby
    Whitlock Wolfden Yarwell""".split()  # noqa: SIM905
_ENDINGS = ("United", "City", "Town", "Rovers", "Athletic", "Albion", "Rangers", "Vale", "FC")
_DARK = ("black", "blue", "claret", "green", "navy", "red")
_LIGHT = ("amber", "orange", "sky", "white", "yellow")


def invent_clubs(count: int, random: Random, taken: Collection[str] = ()) -> list[Entrant]:
    used = {word for name in taken for word in name.casefold().split()}
    towns = [town for town in _TOWNS if town.casefold() not in used]
    if len(towns) < count:  # managers have renamed their clubs after every town there is
        towns = [f"{town} {len(taken)}" for town in _TOWNS]
    return [Entrant(f"{town} {random.choice(_ENDINGS)}") for town in random.sample(towns, count)]


def invent_colours(random: Random, taken: Collection[Sequence[str]]) -> tuple[str, str]:
    """Shirt and trim: one dark and one light so that a crest reads, and the least worn so far."""
    pairs = [(KIT[dark], KIT[light]) for dark in _DARK for light in _LIGHT]
    kits = pairs + [(light, dark) for dark, light in pairs]
    random.shuffle(kits)
    together = Counter(map(frozenset, taken))
    shirts = Counter(shirt for shirt, _ in taken)
    worn = Counter(colour for kit in taken for colour in kit)
    return min(
        kits,
        key=lambda kit: (together[frozenset(kit)], shirts[kit[0]], worn[kit[0]] + worn[kit[1]]),
    )


def qualities(
    division: int, ratings: Sequence[float | None], varied: bool = True, close: bool = False
) -> list[float]:
    """Mean skills for a division's clubs, strongest first: by their ratings, or else by order."""
    given = [rating for rating in ratings if rating is not None]
    marks = given if len(given) == len(ratings) else [-place for place in range(len(ratings))]
    low, high, mean = min(marks), max(marks), MEAN_SKILL[division - 1]
    if low == high or not varied:
        return [mean] * len(marks)
    reach = CLOSE_SPREAD if close else SPREAD
    return [round(mean + reach * (2 * (mark - low) / (high - low) - 1), 3) for mark in marks]
