"""The shapes of the API's answers."""

from typing import Annotated, Any, Literal

from ninja import Field
from pydantic import AfterValidator, BaseModel, ConfigDict

from matches.engine.formats import Rules
from matches.engine.registry import format_named, format_names
from matches.engine.touchline import Call
from matches.reveal import Status

# The registry is asked at each request, and each time the API's description is drawn up.
FormatName = Annotated[
    str,
    AfterValidator(lambda name: format_named(name).name),
    Field(json_schema_extra=lambda schema: schema.update(enum=[*format_names()])),
]


class Odds(BaseModel):
    home: float
    draw: float
    away: float


class CaptainSplit(BaseModel):
    """The sectors of the Captain's extra wheel."""

    black: int
    red: int


class CaptainOwner(BaseModel):
    """The side for which the Captain scores at once."""

    owner: Literal["home", "away"]


class Chances(BaseModel):
    """To score from one spin, in 36ths."""

    home: float
    away: float


class CallPair(BaseModel):
    home: Call
    away: Call
    winner: Literal["home", "away"] | None
    chances: Chances
    odds: Odds = Field(description="If the match opens with these calls and goes on soundly.")


class SoundCalls(BaseModel):
    """How often each call is made in the first spell."""

    home: dict[Call, float]
    away: dict[Call, float]


class Wheel(BaseModel):
    black: int
    red: int
    green: int
    blue: int
    captain: CaptainSplit | CaptainOwner
    odds: Odds = Field(description="Under the Touchline rules, with sound calls.")
    calls: list[CallPair] | None = Field(None, description="Touchline only: all nine pairs.")
    sound: SoundCalls | None = Field(None, description="Touchline only.")


class Score(BaseModel):
    home: int
    away: int


class Badge(BaseModel):
    name: str
    colours: list[str] = Field(description="Shirt and trim, as #rrggbb.")
    crest: list[int] | None = Field(None, description="The numbers of its pattern and its emblem.")
    manager: str | None = Field(None, description="The name of its person. A robot has none.")


class MatchEvent(BaseModel):
    """Each type of event adds fields of its own."""

    model_config = ConfigDict(extra="allow")

    seq: int = Field(description="1, 2, 3...")
    type: str = Field(description="The first is kick_off and the last is full_time.")
    at: str = Field(description="ISO 8601.")
    score: Score = Field(description="After the event.")
    odds: Odds = Field(description="After the event, from what a viewer could know.")
    spell: int | None = Field(None, description="Touchline only; counted from 1.")
    closes_at: str | None = Field(None, description="On calls_open; ISO 8601.")
    barred: dict[Literal["home", "away"], Call | None] | None = Field(
        None, description="On calls_open."
    )
    calls: dict[Literal["home", "away"], Call] | None = Field(
        None, description="On calls, and on what follows from them."
    )


class MatchSummary(BaseModel):
    id: int
    format: FormatName
    rules: Rules
    status: Status
    title: str
    engine: int | None = Field(description="The version that played it; null until kick-off.")
    commitment: str = Field(description="The hex SHA-256 of the seed's bytes.")
    seed: str | None = Field(description="Hex; null until full time.")
    kick_off: str | None = Field(description="ISO 8601.")
    home: Badge
    away: Badge
    passive: int | None = Field(description="The wheel's passive sectors.")
    weather: str | None
    score: Score


class Wait(BaseModel):
    """An outage held the match up: this event, and all after it, came so much later."""

    seq: int
    ms: int


BySide = Annotated[
    dict[Literal["home", "away"], dict[str, Any]] | None,
    Field(description="Touchline only; null until full time."),
]


class MatchDocument(MatchSummary):
    setup: dict[str, Any] | None = Field(description="Line-ups and orders; null until kick-off.")
    events: list[MatchEvent]
    waits: list[Wait] | None = Field(None, description="Touchline only.")
    plans: BySide = None
    decisions: BySide = None
    review: BySide = None


class MatchPage(BaseModel):
    items: list[MatchSummary]
    next: int | None = Field(description="Pass it as `before` for the next page; null on the last.")


class OwnCalls(BaseModel):
    side: Literal["home", "away"] | None = Field(description="Null if the caller makes no calls.")
    decisions: dict[str, dict[str, Any]] = Field(description="By spell, the unsealed one too.")
