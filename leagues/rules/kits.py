"""When two clubs look alike, on a table's small crests or from across a room."""

from collections.abc import Sequence
from typing import NamedTuple

from leagues.rules.presets import KIT

# These pass for one another at a glance.
_SHADES = {"navy": "black", "claret": "red", "amber": "yellow"}


class Look(NamedTuple):
    """A club's kit and its crest."""

    colours: Sequence[str]  # shirt and trim, as #rrggbb
    crest: tuple[int, int]  # pattern and emblem

    @property
    def colour_names(self) -> frozenset[str]:
        """Without their order, since a club that changes for a clash turns its colours round."""
        return frozenset(map(colour_name, self.colours))

    @property
    def shades(self) -> frozenset[str]:
        return frozenset(_SHADES.get(name, name) for name in self.colour_names)

    @property
    def is_plain(self) -> bool:
        """Its trim would be lost on its shirt, and its crest's pattern with it."""
        return len(self.shades) == 1


def colour_name(colour: str) -> str:
    """The nearest of the usual colours. A club from a file can have any."""

    def distance(name: str) -> int:
        pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(KIT[name][1:]), strict=True)
        return sum((one - other) ** 2 for one, other in pairs)

    return min(KIT, key=distance)


def same_colours(one: Look, other: Look) -> bool:
    return one.colour_names == other.colour_names


def same_crest(one: Look, other: Look) -> bool:
    """An emblem is too small to tell two crests apart."""
    return one.shades == other.shades and one.crest[0] == other.crest[0]


def look_alike(one: Look, other: Look) -> bool:
    return same_colours(one, other) or same_crest(one, other)
