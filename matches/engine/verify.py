"""Recompute a finished match from its public document, and say where the two differ."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from matches.engine.draws import canonical, commitment
from matches.engine.events import Event
from matches.engine.odds import odds_after
from matches.engine.play import ENGINE_VERSION, play
from matches.engine.setups import Json, Setup, from_json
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
        return list(_compare(document))
    except Unverifiable:
        raise
    except KeyError as error:
        raise Unverifiable(f"The document lacks the field {error}.") from error
    except (ArithmeticError, AttributeError, IndexError, TypeError, ValueError) as error:
        raise Unverifiable(f"The document is damaged: {error}") from error


def _compare(document: Json) -> Iterator[str]:
    seed, setup = _seed(document), from_json(document["setup"])
    events, published = play(seed, setup), document["events"]
    if commitment(seed) != document["commitment"]:
        yield "The seed's SHA-256 is not the commitment."
    yield from _compare_heading(document)
    if difference := next(_compare_events(events, published), None):
        yield difference
    else:
        yield from _compare_extras(document, setup)
    if document["score"] != events[-1]["score"]:
        yield "The score should be {home}-{away}.".format(**events[-1]["score"])


def _seed(document: Json) -> bytes:
    if document["status"] != "finished" or document["seed"] is None:
        raise Unverifiable("The match has not finished, so its seed is still secret.")
    if document["engine"] != ENGINE_VERSION:
        raise Unverifiable(
            f"The match was played by engine {document['engine']!r}, and this is {ENGINE_VERSION}."
        )
    try:
        return bytes.fromhex(document["seed"])
    except (TypeError, ValueError):
        raise Unverifiable("The seed is not hexadecimal.") from None


def _compare_heading(document: Json) -> Iterator[str]:
    setup = document["setup"]
    if document["format"] != setup["format"]:
        yield "The format is not the setup's."
    passive = setup.get("passive")
    if (document["passive"], document["weather"]) != (passive, passive and weather_name(passive)):
        yield "The weather is not the setup's."
    for side in ("home", "away"):
        if document[side]["name"] != setup[side]["name"]:
            yield f"The {side} club is not the setup's."


def _compare_events(events: list[Event], published: list[Json]) -> Iterator[str]:
    for event, claim in zip(events, published, strict=False):
        ours: Json = dict(event)
        for field in sorted((ours.keys() | claim.keys()) - set(PUBLISHED)):
            if canonical(ours.get(field, "absent")) != canonical(claim.get(field, "absent")):
                yield f"Event {event['seq']} ({event['type']}) differs in {field!r}."
    if len(events) != len(published):
        yield f"There should be {len(events)} events, not {len(published)}."


def _compare_extras(document: Json, setup: Setup) -> Iterator[str]:
    published = document["events"]
    kick_off, end = map(datetime.fromisoformat, (document["kick_off"], published[-1]["at"]))
    for event in published:
        # Skipping to the result brings the end forward, and what was left happens then.
        due = min(kick_off + timedelta(milliseconds=event["offset"]), end)
        if datetime.fromisoformat(event["at"]) != due:
            yield f"Event {event['seq']} is not at its time."
        odds = odds_after(setup, event)._asdict()
        if not all(abs(event["odds"][key] - odds[key]) <= ODDS_ROUNDING for key in odds):
            yield f"The odds after event {event['seq']} are wrong."
        if event.get("seed", document["seed"]) != document["seed"]:
            yield f"Event {event['seq']} gives another seed."
