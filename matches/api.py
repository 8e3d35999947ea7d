from decimal import Decimal
from fractions import Fraction
from itertools import product
from typing import Annotated, Literal

from django.db.models import QuerySet
from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from ftbl_site import clock
from ftbl_site.refusals import BadInput
from ftbl_site.server.admission import urgent
from ftbl_site.web.api import Body, Problem, StrictRouter, Token, caller
from ftbl_site.web.limits import counted_apart
from matches import calling, choices, reveal, spells
from matches.engine.formats import Rules
from matches.engine.odds import wheel_odds
from matches.engine.sectors import Counts, count_sectors
from matches.engine.setups import ORDERS
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, Call, win_of
from matches.engine.touchline.v1.wheel import scoring_chances, sound_on
from matches.engine.weather import WEATHERS
from matches.forms import MOST_SHIRTS
from matches.models import Match
from matches.reveal import Json
from matches.rooms import LARGEST_ID, visible_match
from matches.schemas import FormatName, MatchDocument, OwnCalls, Wheel

router = Router()
calls = StrictRouter(auth=Token(), tags=["play"])

MOST_SEALED_FOR_A_LIST = 100

Rating = Annotated[Decimal, Field(ge=Decimal("0.001"), le=1_000_000, decimal_places=6)]


class WheelQuery(Schema):
    home: Rating
    away: Rating
    passive: int = Field(ge=WEATHERS[0], le=WEATHERS[-1], multiple_of=2, description="The weather.")
    mini_times: int = Field(6, ge=1, le=2 * ORDERS[-1])
    rules: Rules = Rules.STANDARD


class MatchQuery(Schema):
    status: Literal["live", "finished"] | None = None
    format: FormatName | None = None
    rules: Rules | None = None
    limit: int = Field(50, ge=1, le=100)
    before: int | None = Field(None, ge=1, le=LARGEST_ID, description="The last page's `next`.")


class Decision(Body):
    call: Call | None = Field(None, strict=False)
    formation: str | None = Field(None, max_length=10, description="On the Pitch.")
    substitutions: list[Annotated[list[int], Field(min_length=2, max_length=2)]] | None = Field(
        None, max_length=MOST_SHIRTS, description="On the Pitch: shirt numbers, as [off, on]."
    )


@router.get(
    "/wheel", response=Wheel, tags=["rules"], summary="A wheel and its odds", exclude_unset=True
)
def wheel(request: HttpRequest, query: Query[WheelQuery]) -> Json:
    """How two ratings and the weather colour the wheel, and the exact odds of a match on it."""
    counts = count_sectors(Fraction(query.home), Fraction(query.away), query.passive)
    if query.rules == Rules.TOUCHLINE:
        return counts._asdict() | _with_calls(counts, query.mini_times)
    return counts._asdict() | {"odds": wheel_odds(counts, query.mini_times)._asdict()}


def _with_calls(counts: Counts, spins: int) -> Json:
    sound = sound_on(counts)

    def pair(home: str, away: str) -> Json:
        win = win_of({"home": home, "away": away})
        return {
            "home": home,
            "away": away,
            "winner": win.side.value if win else None,
            "chances": dict(zip(("home", "away"), scoring_chances(counts, win), strict=True)),
            "odds": sound.after_calls(spins, 0, win)._asdict(),
        }

    return {
        "odds": sound.before_calls(spins, 0, None)._asdict(),
        "calls": [pair(home, away) for home, away in product(CALLS, CALLS)],
        "sound": {
            side.value: dict(zip(CALLS, sound.mix(spins, 0, None, side), strict=True))
            for side in Side
        },
    }


def page_of(among: QuerySet[Match], query: MatchQuery) -> Json:
    """Those that have kicked off, newest first. The route is in `leagues`, as it can name one."""
    now = clock.now()
    spells.catch_up(among.filter(seal_at__lte=now).only("seal_at")[:MOST_SEALED_FOR_A_LIST])
    matches = reveal.with_status(among, query.status, now)
    if query.rules:
        matches = matches.filter(rules=query.rules)
    if query.format:
        matches = matches.filter(format=query.format)
    if query.before:
        matches = matches.filter(pk__lt=query.before)
    page = list(matches.order_by("-pk")[: query.limit + 1])
    return {
        "items": [reveal.summary(match, now) for match in page[: query.limit]],
        "next": page[query.limit - 1].pk if len(page) > query.limit else None,
    }


@router.get(
    "/matches/{match_id}",
    response={200: MatchDocument, 404: Problem},
    tags=["matches"],
    summary="One match",
    exclude_unset=True,
)
def get_match(request: HttpRequest, match_id: int) -> Json:
    """The match so far. At full time this is the document that `ftbl verify` checks."""
    match = visible_match(match_id, request.user)
    spells.catch_up([match])
    return reveal.document(match)


@calls.get("/matches/{int:match_id}/calls", response=OwnCalls, summary="Your calls so far")
def get_calls(request: HttpRequest, match_id: int) -> Json:
    return calling.own(visible_match(match_id, request.user), request.user.pk)


@calls.put("/matches/{int:match_id}/calls/{int:spell}", response=OwnCalls, summary="Make a call")
@urgent
@counted_apart("calls")
def put_call(request: HttpRequest, match_id: int, spell: int, decision: Decision) -> Json:
    """From the spell's `calls_open` until its `closes_at`. A later call replaces an earlier."""
    match = visible_match(match_id, request.user)
    said = decision.model_dump(mode="json", exclude_none=True)
    if not said:
        raise BadInput("Make a call: press, keep or counter.")
    calling.decide(match, caller(request), spell, said, choices.chosen_at(request))
    return calling.own(match, request.user.pk)
