"""The kinds of notice that people choose among. The apps that send them register them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Kind:
    name: str
    label: str


KINDS: dict[str, Kind] = {}


def register(name: str, label: str) -> Kind:
    KINDS[name] = Kind(name, label)
    return KINDS[name]
