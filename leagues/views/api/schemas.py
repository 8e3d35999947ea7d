"""The shapes that several routes share. A field is public only by being listed in one."""

from collections.abc import Callable
from typing import Any, Generic, Literal, Self, TypeVar

from django.db.models import QuerySet
from ninja import Schema
from pydantic import BaseModel, ConfigDict, Field, model_validator

from leagues.models import Club
from matches.engine.teams import Position

Item = TypeVar("Item")
SideName = Literal["home", "away"]

PAGE_SIZE = 600  # a whole season of the largest division, or all its players


class Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Page(Answer, Generic[Item]):
    items: list[Item]
    next: int | None = Field(description="Pass it as `offset` for the next page; null on the last.")


class PageQuery(Schema):
    limit: int = Field(PAGE_SIZE, ge=1, le=PAGE_SIZE)
    offset: int = Field(0, ge=0, le=1_000_000)

    def page(self, rows: QuerySet[Any]) -> dict[str, Any]:
        end = self.offset + self.limit
        found = list(rows[self.offset : end + 1])
        return {"items": found[: self.limit], "next": end if len(found) > self.limit else None}


class Manager(Answer):
    id: int
    name: str = Field(description="A bot's ends in [bot].")
    bot: bool = Field(validation_alias="is_bot")


class ClubName(Answer):
    id: int
    name: str


class ClubSummary(ClubName):
    division: int
    colours: list[str] = Field(description="Shirt and trim, as #rrggbb.")
    crest: list[int] = Field(description="The numbers of its pattern and its emblem.")
    manager: Manager | None = Field(description="Null for a robot.")

    @model_validator(mode="wrap")
    @classmethod
    def _named_as_in_the_league(cls, club: Any, read: Callable[[Any], Self]) -> Self:
        """At a party he may go by another name than his account's."""
        summary = read(club)
        if summary.manager and isinstance(club, Club):
            summary.manager.name = club.manager_name
        return summary


class Scores(Answer):
    """A side's strength, each out of 18."""

    morale: int
    defence: float
    midfield: float
    attack: float


class Band(Answer):
    lowest: int
    highest: int


class Footballer(Answer):
    id: int
    club: int | None = Field(validation_alias="club_id", description="Null if he is abroad.")
    name: str
    number: int = Field(description="On his shirt.")
    position: Position
    age: int
    skill: int = Field(description="1 to 5.")
    fitness: int = Field(description="1 to 20.")
    strength: int = Field(description="Skill times fitness.")
    injured_for: int = Field(description="Rounds.")
    trait: str
    departure: str = Field(description="Blank while he is in the league; or retired, or abroad.")
    value: int
    wage: int
    asking_price: int | None = Field(description="Null if he is not for sale.")
    band: Band = Field(description="What his club may ask for him.")
    fees: Band = Field(description="What a buyer may bid.")
