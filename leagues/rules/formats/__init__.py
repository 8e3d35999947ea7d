"""The league's side of each format: its orders, its weather and the setup that is played."""

from typing import Any

from leagues.rules.formats import pitch, wheel
from leagues.rules.formats.base import LeagueFormat as LeagueFormat
from matches.engine import registry
from matches.engine.formats import Engine

FORMATS: dict[str, LeagueFormat] = {}


def register(format: LeagueFormat, *engines: Engine[Any]) -> None:
    """Give its engines too, unless `matches.engine` has them already."""
    if engines:
        registry.register(format.match_format, *engines)
    FORMATS[format.match_format.name] = format


def unregister(name: str) -> None:
    del FORMATS[name]
    registry.unregister(name)


register(wheel.Wheel())
register(pitch.Pitch())
