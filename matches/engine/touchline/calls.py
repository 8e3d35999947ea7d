"""The three calls, and what beats what."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from matches.engine.teams import Side


class Call(StrEnum):
    PRESS = "press"
    KEEP = "keep"
    COUNTER = "counter"

    @property
    def label(self) -> str:
        return "Keep ball" if self is Call.KEEP else self.title()


CALLS = tuple(Call)
BEATS = {Call.PRESS: Call.KEEP, Call.KEEP: Call.COUNTER, Call.COUNTER: Call.PRESS}
BEATEN_BY = {beaten: call for call, beaten in BEATS.items()}
STANDINGS = ("behind", "level", "ahead")


class Win(NamedTuple):
    """A call that beat the other side's. A plain spell has None in its place."""

    side: Side
    call: Call

    @property
    def scores_chances(self) -> bool:
        return self.call is not Call.KEEP

    @property
    def clears_goals(self) -> bool:
        return self.call is not Call.PRESS


# Every way in which the calls can fall. Each is also a state of the next spell: who is barred.
WINS = (None, *(Win(side, call) for side in Side for call in CALLS))


# Who wins, by the home call and the away call.
FALLS: dict[tuple[str, str], Win | None] = {
    **{(call, call): None for call in CALLS},
    **{(call, beaten): Win(Side.HOME, call) for call, beaten in BEATS.items()},
    **{(beaten, call): Win(Side.AWAY, call) for call, beaten in BEATS.items()},
}


def win_of(calls: Mapping[str, str]) -> Win | None:
    return FALLS[calls["home"], calls["away"]]


def barred_call(last: Win | None, side: Side) -> Call | None:
    """A beaten call is barred in the next spell."""
    return BEATS[last.call] if last and last.side is not side else None


def allowed_calls(last: Win | None, side: Side) -> list[Call]:
    barred = barred_call(last, side)
    return [call for call in CALLS if call is not barred]


def win_behind(barred: Mapping[str, str | None]) -> Win | None:
    """How the last spell's calls fell, read from what is barred now."""
    for side in Side:
        if call := barred[side]:
            return Win(side.other, BEATEN_BY[Call(call)])
    return None


def lead_of(score: Mapping[str, Any], side: Side = Side.HOME) -> int:
    return int(score[side] - score[side.other])


def standing_of(lead: int) -> str:
    return STANDINGS[(lead > 0) - (lead < 0) + 1]


def call_tally(events: Iterable[Mapping[str, Any]], side: str) -> dict[str, dict[str, int]]:
    """How often a side made each call when behind, level and ahead. Noughts are left out."""
    tally: dict[str, dict[str, int]] = {}
    for event in events:
        if event["type"] == "calls":
            made = tally.setdefault(standing_of(lead_of(event["score"], Side(side))), {})
            call = event["calls"][side]
            made[call] = made.get(call, 0) + 1
    return tally
