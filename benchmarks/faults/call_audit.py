"""What must be true of the calls afterwards. `finals` are the finished documents, by match id."""

from collections.abc import Iterator, Mapping, Sequence

from benchmarks.faults.callers import Caller, SentCall, closing_time
from matches.reveal import AT_FULL_TIME, Json

Complaints = Iterator[str]
Finals = Mapping[int, Json]
Spans = Sequence[tuple[float, float]]

ACKNOWLEDGED, REFUSED = 200, 409
IN_GOOD_TIME = 2  # seconds before the deadline


def sent_calls(callers: Sequence[Caller]) -> list[SentCall]:
    return [call for each in callers for calls in each.calls.values() for call in calls]


def acknowledged_calls_were_played(callers: Sequence[Caller], finals: Finals) -> Complaints:
    """Both in the stored match and in the one that he saw."""
    if not any(call.status == ACKNOWLEDGED for call in sent_calls(callers)):
        yield "No call was acknowledged, so this run shows nothing."
    for caller in callers:
        for event in [*finals[caller.match_id]["events"], *(each.event for each in caller.seen)]:
            if event["type"] == "calls":
                played = event["calls"][caller.side] if event["own"][caller.side] else None
                if not _may_stand(caller.calls.get(event["spell"], []), played):
                    yield f"{_name(caller)} did not get his call in spell {event['spell']}."


def _may_stand(sent: Sequence[SentCall], played: str | None) -> bool:
    """The last acknowledged call stands, or a later one whose answer a fault swallowed."""
    for each in reversed(sent):
        if each.call == played and (each.status == ACKNOWLEDGED or _is_in_doubt(each)):
            return True
        if each.status == ACKNOWLEDGED:
            return False
    return played is None


def _is_in_doubt(call: SentCall) -> bool:
    return call.status is None or call.status >= 500


def nothing_shown_changed(callers: Sequence[Caller], finals: Finals) -> Complaints:
    for caller in callers:
        final = finals[caller.match_id]
        by_socket = [each.event for each in caller.seen]
        for events in (by_socket, *(look.document["events"] for look in caller.looks)):
            if caller.contradicted or events != final["events"][: len(events)]:
                yield f"{_name(caller)} was shown events that later changed."
        if any(look.document["setup"] != final["setup"] for look in caller.looks):
            yield f"{_name(caller)} was shown a setup that later changed."


def nobody_learned_a_call_early(callers: Sequence[Caller], finals: Finals) -> Complaints:
    for caller in callers:
        events = finals[caller.match_id]["events"]
        closed = {each["spell"]: closing_time(each) for each in events if "closes_at" in each}
        shown = [(each.event, each.arrived) for each in caller.seen]
        shown += [(each, look.arrived) for look in caller.looks for each in look.document["events"]]
        for event, arrived in shown:
            if "calls" in event and arrived < closed[event["spell"]]:
                yield f"{_name(caller)} saw the calls of spell {event['spell']} before they closed."
        for look in caller.looks:
            secrets = [look.document[part] for part in ("seed", *AT_FULL_TIME)]
            if any(secrets) and look.document["status"] != "finished":
                yield f"{_name(caller)} was given a secret during the match."
            for spell, decision in look.own["decisions"].items():
                if decision["call"] not in [each.call for each in caller.calls[int(spell)]]:
                    yield f"{_name(caller)} was told of a call that was not his."


def calls_were_taken(callers: Sequence[Caller], spans: Spans) -> Complaints:
    """Those sent in good time within these spans of the clock."""
    timely = sent_in_good_time(callers, spans)
    if spans and not timely:
        yield "No call was made during an outage, so this run shows nothing."
    for call in timely:
        if call.status != ACKNOWLEDGED:
            yield f"A call with {call.spare:.1f} s to spare got {call.status}: {call.words}"


def sent_in_good_time(callers: Sequence[Caller], spans: Spans) -> list[SentCall]:
    timely = [call for call in sent_calls(callers) if call.spare > IN_GOOD_TIME]
    return [call for call in timely if _within(call.sent, spans)]


def refusals_were_in_words(callers: Sequence[Caller]) -> Complaints:
    """A clock that is set back makes an open spell one that has "not opened yet"."""
    for call in sent_calls(callers):
        explained = call.words.startswith("Too late") or "not opened" in call.words
        refused_in_words = call.status == REFUSED and explained
        if call.status not in (None, ACKNOWLEDGED, 503) and not refused_in_words:
            yield f"A call was answered with {call.status}: {call.words}"


def matches_waited(callers: Sequence[Caller], finals: Finals, spans: Spans) -> Complaints:
    """Those held up within these spans, with spells still to call, resumed where they stopped."""
    told = [
        (caller, spell)
        for caller in callers
        for moment, spell in caller.told_to_wait
        if _within(moment, spans)
    ]
    if spans and not told:
        yield "Nobody was told that his match was waiting for the database."
    for caller, spell in told:
        final = finals[caller.match_id]
        if spell < final["events"][0]["spells"] and not final["waits"]:
            yield f"{_name(caller)} was told to wait, but his match ran on."


def _within(moment: float, spans: Spans) -> bool:
    return any(first < moment < last for first, last in spans)


def _name(caller: Caller) -> str:
    return f"The {caller.side} manager of match {caller.match_id}"
