"""What the check of a finished match adds under Touchline.

`static/js/check/touchline/findings.js` makes the same comparisons in the browser.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from matches.engine.draws import canonical
from matches.engine.events import Event
from matches.engine.formats import Json, Setup
from matches.engine.teams import Side
from matches.engine.touchline.decisions import NotAllowed
from matches.engine.touchline.fronts import review

AT_FULL_TIME = ("plans", "decisions", "review")
# What the server adds to the events as it publishes them.
PUBLISHED = ("closes_at", *AT_FULL_TIME)


def inputs(document: Json) -> tuple[Json, Json]:
    """The plans and the decisions. A check takes no plan on trust, and supplies none."""
    for side in Side:
        if not (document["plans"][side] and document["setup"]["seals"][side]):
            raise NotAllowed(f"The {side} side has no sealed plan.")
    return document["plans"], document["decisions"]


def compare(document: Json, setup: Setup, events: list[Event]) -> Iterator[str]:
    for side in Side:
        if canonical(_said(document["decisions"][side])) != canonical(_played(events, side)):
            yield f"The {side} side has decisions that were not played."
    reviews = {side.value: review(setup, events, side, document["engine"]) for side in Side}
    if canonical(document["review"]) != canonical(reviews):
        yield "The review does not follow from the match."
    for event in document["events"]:
        if event["type"] == "calls_open":
            opened, closed = map(datetime.fromisoformat, (event["at"], event["closes_at"]))
            if closed != opened + timedelta(milliseconds=event["duration"]):
                yield f"The calls for spell {event['spell']} do not close at their time."
        for part in AT_FULL_TIME:
            if part in event and canonical(event[part]) != canonical(document[part]):
                yield f"Event {event['seq']} differs from the document in {part!r}."


def _said(decisions: Json) -> Json:
    """Without the changes that were taken back."""
    kept = {
        spell: {part: value for part, value in decision.items() if value}
        for spell, decision in decisions.items()
    }
    return {spell: decision for spell, decision in kept.items() if decision}


def _played(events: list[Event], side: Side) -> Json:
    called = [event for event in events if event["type"] == "calls"]
    played: Json = dict(called[-1].get("own_changes", {}).get(side, {}))
    for event in called:
        if event["own"][side]:
            spell = str(event["spell"])
            played[spell] = played.get(spell, {}) | {"call": event["calls"][side]}
    return played
