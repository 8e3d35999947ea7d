"""The one gate: what of a match is public at a given moment.

A match's whole timeline is stored at kick-off. Every page, socket, API route, export and admin
screen reads it through here, so none can give away a later event, the seed or the end time.
"""

from bisect import bisect_right
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import Any

from django.db.models import QuerySet

from ftbl_site import clock
from matches.engine.draws import commitment
from matches.engine.formats import Odds
from matches.engine.registry import engine_for
from matches.engine.setups import from_json
from matches.engine.weather import weather_name
from matches.models import Match

Json = dict[str, Any]


class Status(StrEnum):
    UPCOMING = "upcoming"
    LIVE = "live"
    FINISHED = "finished"


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def status(match: Match, now: datetime | None = None) -> Status:
    if match.ends_at is None:
        return Status.UPCOMING
    return Status.FINISHED if match.ends_at <= (now or clock.now()) else Status.LIVE


def with_status(matches: QuerySet[Match], wanted: str | None, now: datetime) -> QuerySet[Match]:
    """Those that are live, or finished, or (for None) either."""
    if wanted == Status.LIVE:
        # A subquery, or SQLite would read every match ever played to keep them in order of id.
        return matches.filter(pk__in=Match.objects.filter(ends_at__gt=now))
    if wanted == Status.FINISHED:
        return matches.filter(ends_at__lte=now)
    return matches.filter(ends_at__isnull=False)


def score(match: Match, now: datetime | None = None) -> dict[str, int]:
    so_far = _so_far(match, now or clock.now())
    return dict(so_far[-1]["score"]) if so_far else {"home": 0, "away": 0}


def events(match: Match, now: datetime | None = None, *, after: int = 0) -> list[Json]:
    """The events that have happened, beyond the one numbered `after`."""
    due = _so_far(match, now or clock.now())[after:]
    if not due:
        return []
    setup, engine = from_json(match.setup or {}), engine_for(match.format, match.engine)
    return [_publish(match, event, engine.odds_after(setup, event)) for event in due]


def summary(match: Match, now: datetime | None = None) -> Json:
    """A match without its setup and events, for lists."""
    now = now or clock.now()
    stage = status(match, now)
    return {
        "id": match.pk,
        "format": match.format,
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
    return summary(match, now) | {"setup": match.setup, "events": events(match, now)}


def next_event_at(match: Match, *, after: int) -> datetime | None:
    """When to look again. This is for the hub's timer: a viewer must never be told."""
    timeline = match.timeline or []
    return _moment(match, timeline[after]) if after < len(timeline) else None


def _so_far(match: Match, now: datetime) -> list[Json]:
    timeline: list[Json] = match.timeline or []
    return timeline[: bisect_right(timeline, now, key=lambda event: _moment(match, event))]


def _moment(match: Match, event: Json) -> datetime:
    assert match.kicked_off_at, "a timeline is stored with its kick-off"
    assert match.ends_at
    # A skip moves the end forward, and whatever was left happens then.
    return min(match.kicked_off_at + timedelta(milliseconds=event["offset"]), match.ends_at)


def _publish(match: Match, event: Json, odds: Odds) -> Json:
    public: Json = {
        **event,
        "at": timestamp(_moment(match, event)),
        "odds": {outcome: round(chance, 4) for outcome, chance in odds._asdict().items()},
    }
    if event["type"] == "full_time":
        public["seed"] = match.seed
    return public
