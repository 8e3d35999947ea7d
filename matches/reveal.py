"""The one gate: what of a match is public at a given moment.

A match's whole timeline is stored at kick-off. Every page, socket, API route, export and admin
screen reads it through here, so none can give away a later event, the seed or the end time.
A Touchline match with a person in it is shown only as far as it is sealed: see `spells`.
"""

from bisect import bisect_left, bisect_right
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from functools import partial
from typing import Any

from django.db.models import Q, QuerySet

from ftbl_site import clock
from matches.engine import touchline
from matches.engine.draws import commitment
from matches.engine.formats import Rules, Setup
from matches.engine.registry import engine_of
from matches.engine.setups import from_json
from matches.engine.teams import Side
from matches.engine.weather import weather_name
from matches.models import Match

Json = dict[str, Any]

# What a Touchline match keeps secret until its last event.
AT_FULL_TIME = ("plans", "decisions", "review")


class Status(StrEnum):
    UPCOMING = "upcoming"
    LIVE = "live"
    FINISHED = "finished"


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def status(match: Match, now: datetime | None = None) -> Status:
    if match.ends_at is None:
        return Status.UPCOMING
    is_over = match.seal_at is None and match.ends_at <= (now or clock.now())
    return Status.FINISHED if is_over else Status.LIVE


def finished(now: datetime, prefix: str = "") -> Q:
    """The same test for a query. `ends_at` alone is not enough while spells are unsealed."""
    return Q(**{f"{prefix}ends_at__lte": now, f"{prefix}seal_at": None})


def with_status(matches: QuerySet[Match], wanted: str | None, now: datetime) -> QuerySet[Match]:
    """Those that are live, or finished, or (for None) either."""
    if wanted == Status.LIVE:
        # A subquery, or SQLite would read every match ever played to keep them in order of id.
        running = Match.objects.filter(ends_at__gt=now).values("pk")
        unsealed = Match.objects.filter(seal_at__isnull=False).values("pk")
        return matches.filter(pk__in=running.union(unsealed))
    if wanted == Status.FINISHED:
        return matches.filter(finished(now))
    return matches.filter(ends_at__isnull=False)


def score(match: Match, now: datetime | None = None) -> dict[str, int]:
    shown = so_far(match, now or clock.now())
    return dict(shown[-1]["score"]) if shown else {"home": 0, "away": 0}


def events(match: Match, now: datetime | None = None, *, after: int = 0) -> list[Json]:
    """The events that have happened, beyond the one numbered `after`."""
    due = so_far(match, now or clock.now())[after:]
    if not due:
        return []
    setup = from_json(match.setup or {})
    return [_publish(match, setup, event) for event in due]


def summary(match: Match, now: datetime | None = None) -> Json:
    """A match without its setup and events, for lists."""
    now = now or clock.now()
    stage = status(match, now)
    return {
        "id": match.pk,
        "format": match.format,
        "rules": match.rules,
        "status": stage.value,
        "title": match.title,
        "engine": match.engine,
        "commitment": commitment(bytes.fromhex(match.seed)),
        "seed": match.seed if stage is Status.FINISHED else None,
        "kick_off": timestamp(match.kicked_off_at) if match.kicked_off_at else None,
        "home": match.home,
        "away": match.away,
        "passive": match.passive,
        "weather": weather_name(match.passive) if match.passive else None,
        "score": score(match, now),
    }


def document(match: Match, now: datetime | None = None) -> Json:
    """All that is public of a match, and at full time all that `verify` needs."""
    now = now or clock.now()
    shown = events(match, now)
    parts = around(match, shown, now)
    # These repeat the last event. Straight after it, they compress to almost nothing.
    repeated = {part: parts.pop(part) for part in AT_FULL_TIME if part in parts}
    return parts | {"setup": match.setup, "events": shown} | repeated


def around(match: Match, shown: list[Json], now: datetime) -> Json:
    """The parts of a document that change as events are shown, but for the events themselves."""
    if match.rules != Rules.TOUCHLINE:
        return summary(match, now)
    last = shown[-1] if shown else {}
    waits = [wait for wait in match.waits if wait["seq"] <= len(shown)]
    return summary(match, now) | {"waits": waits} | {part: last.get(part) for part in AT_FULL_TIME}


def next_event_at(match: Match, *, after: int) -> datetime | None:
    """When to look again. This is for the hub's timer: a viewer must never be told."""
    timeline = match.timeline or []
    return _moment(match, timeline[after]) if after < len(timeline) else None


def so_far(match: Match, now: datetime) -> list[Json]:
    """The events that may be shown, as they are stored."""
    timeline: list[Json] = match.timeline or []
    if match.seal_at and match.awaits_seal(now):
        return timeline[: bisect_left(timeline, match.seal_at, key=partial(_moment, match))]
    return timeline[: bisect_right(timeline, now, key=partial(_moment, match))]


def scheduled_at(match: Match, event: Json) -> datetime:
    """When an event is due, unless the match is cut short. It is secret until then."""
    assert match.kicked_off_at, "a timeline is stored with its kick-off"
    waited = sum(wait["ms"] for wait in match.waits if wait["seq"] <= event["seq"])
    return match.kicked_off_at + timedelta(milliseconds=event["offset"] + waited)


def _moment(match: Match, event: Json) -> datetime:
    assert match.ends_at
    # A skip moves the end forward, and whatever was left happens then.
    return min(scheduled_at(match, event), match.ends_at)


def _publish(match: Match, setup: Setup, event: Json) -> Json:
    moment, odds = _moment(match, event), engine_of(setup, match.engine).odds_after(setup, event)
    public: Json = {
        **event,
        "at": timestamp(moment),
        "odds": {outcome: round(chance, 4) for outcome, chance in odds._asdict().items()},
    }
    if event["type"] == "calls_open":
        public["closes_at"] = timestamp(moment + timedelta(milliseconds=event["duration"]))
    if event["type"] == "full_time":
        public |= {"seed": match.seed} | _behind_the_calls(match, setup)
    return public


def _behind_the_calls(match: Match, setup: Setup) -> Json:
    if match.rules != Rules.TOUCHLINE:
        return {}
    played = match.timeline or []
    review = {side.value: touchline.review(setup, played, side, match.engine) for side in Side}
    return {"plans": match.plans, "decisions": match.decisions, "review": review}
