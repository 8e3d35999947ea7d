"""The shapes of the API's answers."""

from typing import Annotated, Any, Literal

from ninja import Field
from pydantic import AfterValidator, BaseModel, ConfigDict

from matches.engine.registry import format_named, format_names
from matches.reveal import Status

# The registry is asked at each request, and each time the API's description is drawn up.
FormatName = Annotated[
    str,
    AfterValidator(lambda name: format_named(name).name),
    Field(json_schema_extra=lambda schema: schema.update(enum=[*format_names()])),
]


class Problem(BaseModel):
    detail: str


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


class Wheel(BaseModel):
    black: int
    red: int
    green: int
    blue: int
    captain: CaptainSplit | CaptainOwner
    odds: Odds


class Score(BaseModel):
    home: int
    away: int


class Badge(BaseModel):
    name: str
    colours: list[str] = Field(description="Shirt and trim, as #rrggbb.")


class MatchEvent(BaseModel):
    """Each type of event adds fields of its own."""

    model_config = ConfigDict(extra="allow")

    seq: int = Field(description="1, 2, 3...")
    type: str = Field(description="The first is kick_off and the last is full_time.")
    at: str = Field(description="ISO 8601.")
    score: Score = Field(description="After the event.")
    odds: Odds = Field(description="After the event, from what a viewer could know.")


class MatchSummary(BaseModel):
    id: int
    format: FormatName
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


class MatchDocument(MatchSummary):
    setup: dict[str, Any] | None = Field(description="Line-ups and orders; null until kick-off.")
    events: list[MatchEvent]


class MatchPage(BaseModel):
    items: list[MatchSummary]
    next: int | None = Field(description="Pass it as `before` for the next page; null on the last.")
