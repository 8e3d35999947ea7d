"""Match documents as they were given out, and every way to alter one. Both checkers get these."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from matches.engine.touchline.verify import PUBLISHED
from matches.engine.verify import Unverifiable, disagreements

# Never regenerate these: they stand for the files that people have saved.
SAVED = Path(__file__).parents[1] / "matches/engine/saved_with_1.0.0.jsonl"
SAVED_TOUCHLINE = SAVED.with_name("saved_touchline.jsonl")
GONE = "(removed)"


class Change(NamedTuple):
    path: tuple
    value: Any


def released_documents():
    """A wheel tie with the Captain and sudden death, and a Pitch tie by rank with penalties."""
    return [json.loads(line) for line in SAVED.read_text().splitlines()]


def touchline_documents():
    """The same two kinds of tie, each between a person and a robot with a habit."""
    return [json.loads(line) for line in SAVED_TOUCHLINE.read_text().splitlines()]


def alterations(document):
    """For one field of each kind: another value, another type, and its removal."""
    kinds = _kinds(document).values()
    return [Change(path, other) for path, value in kinds for other in (*_others(value), GONE)]


def touchline_alterations(document):
    """Fewer, since each takes longer to check: only the fields that Touchline adds.

    Each is changed, and those that the server adds as it publishes a match are also removed.
    """
    standard = {kind for each in released_documents() for kind in _kinds(each)}
    changes = []
    for kind, (path, value) in _kinds(document).items():
        in_an_event = kind[0] is not None
        if kind in standard or "away" in path[2:] or (in_an_event and len(path) > 3):
            continue
        if in_an_event or not isinstance(value, dict | list):
            changes.append(Change(path, _others(value)[0]))
        if len(path) == 1 or path[-1] in PUBLISHED:
            changes.append(Change(path, GONE))
    return changes


def _kinds(document):
    kinds = {}
    for path, value in _fields(document):
        event = document["events"][path[1]]["type"] if path[0] == "events" and path[1:] else None
        names = (step for step in path if str(step).isidentifier())  # not places, spells or leads
        kinds.setdefault((event, *names, len(path)), (path, value))
    return kinds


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
            return [[], [*value, value[-1]]] if value else [None]
        case dict():
            return [{}] if value else [None]
    return [0, "absent"]
