"""Match documents that release 1 gave out, and every way to alter one. Both checkers get these."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from matches.engine.verify import Unverifiable, disagreements

# Never regenerate these: they stand for the files that people have saved.
SAVED = Path(__file__).parents[1] / "matches/engine/saved_with_1.0.0.jsonl"
GONE = "(removed)"


class Change(NamedTuple):
    path: tuple
    value: Any


def released_documents():
    """A wheel tie with the Captain and sudden death, and a Pitch tie by rank with penalties."""
    return [json.loads(line) for line in SAVED.read_text().splitlines()]


def alterations(document):
    """For one field of each kind: another value, another type, and its removal."""
    kinds = {}
    for path, value in _fields(document):
        event = document["events"][path[1]]["type"] if path[0] == "events" and path[1:] else None
        kinds.setdefault(
            (event, *(step for step in path if isinstance(step, str)), len(path)), (path, value)
        )
    return [
        Change(path, other) for path, value in kinds.values() for other in (*_others(value), GONE)
    ]


def altered(document, change):
    part = copy = json.loads(json.dumps(document))
    *steps, last = change.path
    for step in steps:
        part = part[step]
    if change.value == GONE:
        del part[last]
    else:
        part[last] = change.value
    return copy


def verifies(document):
    try:
        return not disagreements(document)
    except Unverifiable:
        return False


def _fields(part, path=()):
    for step, value in part.items() if isinstance(part, dict) else enumerate(part):
        yield (*path, step), value
        if isinstance(value, dict | list):
            yield from _fields(value, (*path, step))


def _others(value):
    match value:
        case bool():
            return [not value, int(value)]
        case int() | float():
            step = 2 if isinstance(value, int) else 0.001
            return [value + step, bool(value) if value in (0, 1) else str(value)]
        case str() if value.endswith("Z"):
            return [value.replace("2026", "2027"), value.replace("2026", "2025"), None]
        case str():
            return [value[:-1] + ("1" if value.endswith("0") else "0"), None]
        case list():
            return [[], [*value, value[-1]]]
        case dict():
            return [{}]
    return [0, "absent"]
