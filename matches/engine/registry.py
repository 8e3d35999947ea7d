"""The formats by name, and their engines by version. `matches/engine/__init__.py` fills it."""

from typing import Any

from matches.engine.formats import Engine, MatchFormat

LONGEST_NAME = 8  # The width of the columns that store it.

_formats: dict[str, MatchFormat] = {}
_engines: dict[str, dict[int, Engine[Any]]] = {}


class NotRegistered(ValueError):
    """No format has that name, or it has no engine of that version."""


def register(format: MatchFormat, engine: Engine[Any], *later: Engine[Any]) -> None:
    """Add a format with every engine that has played it. The newest plays from now on."""
    if format.name in _formats:
        raise ValueError(f"There is already a format called {format.name!r}.")
    if len(format.name) > LONGEST_NAME:
        raise ValueError(f"A format's name has at most {LONGEST_NAME} characters.")
    engines = {each.version: each for each in (engine, *later)}
    if len(engines) <= len(later):
        raise ValueError(f"Two engines of {format.name!r} have the same version.")
    _formats[format.name], _engines[format.name] = format, engines


def unregister(name: str) -> None:
    """Take a format and its engines away again, at the end of a test."""
    del _formats[name], _engines[name]


def format_named(name: str) -> MatchFormat:
    if name not in _formats:
        raise NotRegistered(f"{name!r} is not a format. There are {', '.join(_formats)}.")
    return _formats[name]


def format_names() -> list[str]:
    return list(_formats)


def format_choices() -> list[tuple[str, str]]:
    """Give this function itself as `choices`, so that a field follows the registry."""
    return [(name, format.label) for name, format in _formats.items()]


def engine_for(format: str, version: int | None = None) -> Engine[Any]:
    """The engine of that version, or else the newest."""
    engines = _engines[format_named(format).name]
    if version is not None and version not in engines:
        raise NotRegistered(
            f"The match was played by engine {version!r}, and this is {max(engines)}."
        )
    return engines[max(engines) if version is None else version]
