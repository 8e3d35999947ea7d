"""The formats by name, and their engines by rules and version.

`matches/engine/__init__.py` fills it.
"""

from typing import Any, NamedTuple

from matches.engine.formats import Engine, MatchFormat, Rules, Setup

LONGEST_NAME = 8  # The width of the columns that store it.


class _Game(NamedTuple):
    """One format under one set of rules."""

    setup: type[Setup]
    engines: dict[int, Engine[Any]]


_formats: dict[str, MatchFormat] = {}
_games: dict[str, dict[str, _Game]] = {}


class NotRegistered(ValueError):
    """No format has that name, or it has no engine for those rules or of that version."""


def register(format: MatchFormat, engine: Engine[Any], *later: Engine[Any]) -> None:
    """Add a format with every engine that has played it. The newest plays from now on."""
    if format.name in _formats:
        raise ValueError(f"There is already a format called {format.name!r}.")
    if len(format.name) > LONGEST_NAME:
        raise ValueError(f"A format's name has at most {LONGEST_NAME} characters.")
    game = _new_game(format.setup, engine, *later)
    _formats[format.name], _games[format.name] = format, {format.setup.rules: game}


def register_rules(setup: type[Setup], engine: Engine[Any], *later: Engine[Any]) -> None:
    """Let a registered format be played by other rules too. The setup's class names both."""
    if offers(setup.format, setup.rules):
        raise ValueError(f"{str(setup.format)!r} already has the rules {setup.rules!r}.")
    _games[setup.format][setup.rules] = _new_game(setup, engine, *later)


def _new_game(setup: type[Setup], *engines: Engine[Any]) -> _Game:
    by_version = {each.version: each for each in engines}
    if len(by_version) < len(engines):
        raise ValueError(f"Two engines of {str(setup.format)!r} have the same version.")
    return _Game(setup, by_version)


def unregister(name: str) -> None:
    """Take a format and its engines away again, at the end of a test."""
    del _formats[name], _games[name]


def format_named(name: str) -> MatchFormat:
    if name not in _formats:
        raise NotRegistered(f"{name!r} is not a format. There are {', '.join(_formats)}.")
    return _formats[name]


def format_names() -> list[str]:
    return list(_formats)


def format_choices() -> list[tuple[str, str]]:
    """Give this function itself as `choices`, so that a field follows the registry."""
    return [(name, format.label) for name, format in _formats.items()]


def rules_choices() -> list[tuple[str, str]]:
    return [(each.value, each.title()) for each in Rules]


def rules_of(format: str) -> list[str]:
    """The rules by which a format can be played, Standard first."""
    return list(_games[format_named(format).name])


def offers(format: str, rules: str) -> bool:
    return rules in rules_of(format)


def setup_class(format: str, rules: str = Rules.STANDARD) -> type[Setup]:
    return _game(format, rules).setup


def engine_of(setup: Setup, version: int | None = None) -> Engine[Any]:
    return engine_for(setup.format, version, setup.rules)


def engine_for(format: str, version: int | None = None, rules: str = Rules.STANDARD) -> Engine[Any]:
    """The engine of that version, or else the newest."""
    engines = _game(format, rules).engines
    if version is not None and version not in engines:
        raise NotRegistered(
            f"The match was played by engine {version!r}, and this is {max(engines)}."
        )
    return engines[max(engines) if version is None else version]


def _game(format: str, rules: str) -> _Game:
    if not offers(format, rules):
        label, offered = format_named(format).label, ", ".join(rules_of(format))
        raise NotRegistered(f"{label} has no rules called {str(rules)!r}. It has {offered}.")
    return _games[format][rules]
