"""Recompute a finished match from its public document, and say where the two differ.

`static/js/check/findings.js` makes the same comparisons in the browser.
"""

import json
import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from matches.engine.draws import canonical, commitment
from matches.engine.events import Event
from matches.engine.formats import Engine, Json, Odds, Rules, Setup
from matches.engine.registry import NotRegistered, engine_for
from matches.engine.setups import from_json
from matches.engine.touchline import verify as calls
from matches.engine.touchline.decisions import NotAllowed
from matches.engine.v1.weather import PUBLISHED_NAMES
from matches.engine.weather import weather_name

# What the server adds to an event as it publishes it.
PUBLISHED = ("at", "odds", "seed")
ODDS_ROUNDING = 0.0001


class Unverifiable(ValueError):
    """The document is not that of a finished match, so there is nothing to compare."""


def disagreements(document: Any) -> list[str]:
    """One sentence for each part that does not follow from the seed and the setup."""
    if not isinstance(document, dict):
        raise Unverifiable("A match document is a JSON object.")
    try:
        return list(_compare(json.loads(json.dumps(document), parse_float=_number)))
    except Unverifiable:
        raise
    except NotRegistered as error:
        raise Unverifiable(str(error)) from error
    except KeyError as error:
        raise Unverifiable(f"The document lacks the field {error}.") from error
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise Unverifiable(f"The document is damaged: {error}") from error


def weather_names() -> dict[int, list[str]]:
    """By passive sectors: today's name, and all that saved matches may have."""
    return {
        passive: sorted({weather_name(passive), *names})
        for passive, names in PUBLISHED_NAMES.items()
    }


def _number(text: str) -> float:
    """JSON does not tell 3.0 from 3, and some programs save one as the other."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _compare(document: Json) -> Iterator[str]:
    seed, stored = _seed(document), document["setup"]
    engine, setup = _engine(document), from_json(stored)
    if commitment(seed) != document["commitment"]:
        yield "The seed's SHA-256 is not the commitment."
    yield from _compare_heading(document)
    if missing := [name for name in engine.tunables if name not in stored["tunables"]]:
        yield f"The setup lacks tunables: {', '.join(missing)}."
        return
    called = bool(engine.spells(setup))
    try:
        events = engine.timeline(seed, setup, *(calls.inputs(document) if called else ()))
    except NotAllowed as error:
        yield str(error)
        return
    added = PUBLISHED + calls.PUBLISHED if called else PUBLISHED
    if difference := next(_compare_events(events, document["events"], added), None):
        yield difference
    else:
        yield from _compare_times(document, document["waits"] if called else [])
        yield from _compare_odds_and_seeds(document, engine, setup)
        if called:
            yield from calls.compare(document, setup, events)
    if canonical(document["score"]) != canonical(events[-1]["score"]):
        yield "The score should be {home}-{away}.".format(**events[-1]["score"])


def _seed(document: Json) -> bytes:
    seed = document["seed"] if document["status"] == "finished" else None
    if seed is None:
        raise Unverifiable("The match has not finished, so its seed is still secret.")
    if not (isinstance(seed, str) and re.fullmatch("([0-9a-fA-F]{2})+", seed)):
        raise Unverifiable("The seed is not hexadecimal.")
    return bytes.fromhex(seed)


def _engine(document: Json) -> Engine[Any]:
    if type(document["engine"]) is not int:
        raise Unverifiable("The document does not say which engine played the match.")
    setup = document["setup"]
    return engine_for(setup["format"], document["engine"], setup.get("rules", Rules.STANDARD))


def _compare_heading(document: Json) -> Iterator[str]:
    setup = document["setup"]
    if document["format"] != setup["format"]:
        yield "The format is not the setup's."
    if document.get("rules", Rules.STANDARD) != setup.get("rules", Rules.STANDARD):
        yield "The rules are not the setup's."
    passive = setup.get("passive")
    names = [None] if passive is None else weather_names().get(passive, [])
    if document["passive"] != passive or document["weather"] not in names:
        yield "The weather is not the setup's."
    for side in ("home", "away"):
        if document[side]["name"] != setup[side]["name"]:
            yield f"The {side} club is not the setup's."


def _compare_events(
    events: list[Event], published: list[Json], added: tuple[str, ...]
) -> Iterator[str]:
    for event, claim in zip(events, published, strict=False):
        ours: Json = dict(event)
        for field in sorted((ours.keys() | claim.keys()) - set(added)):
            in_both = field in ours and field in claim
            if not in_both or canonical(ours[field]) != canonical(claim[field]):
                yield f"Event {event['seq']} ({event['type']}) differs in {field!r}."
    if len(events) != len(published):
        yield f"There should be {len(events)} events, not {len(published)}."


def _compare_times(document: Json, waits: list[Json]) -> Iterator[str]:
    published = document["events"]
    kick_off, end = map(datetime.fromisoformat, (document["kick_off"], published[-1]["at"]))
    for event in published:
        waited = sum(wait["ms"] for wait in waits if wait["seq"] <= event["seq"])
        # Skipping to the result brings the end forward, and what was left happens then.
        due = min(kick_off + timedelta(milliseconds=event["offset"] + waited), max(end, kick_off))
        if datetime.fromisoformat(event["at"]) != due:
            yield f"Event {event['seq']} is not at its time."


def _compare_odds_and_seeds(document: Json, engine: Engine[Any], setup: Setup) -> Iterator[str]:
    for event in document["events"]:
        if not _same_odds(event["odds"], engine.odds_after(setup, event)):
            yield f"The odds after event {event['seq']} are wrong."
        if event.get("seed", document["seed"]) != document["seed"]:
            yield f"Event {event['seq']} gives another seed."


def _same_odds(published: Json, odds: Odds) -> bool:
    return all(
        type(published[outcome]) in (int, float)
        and abs(published[outcome] - chance) <= ODDS_ROUNDING
        for outcome, chance in odds._asdict().items()
    )
