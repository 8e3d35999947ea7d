from typing import Annotated

from django.http import HttpRequest
from ninja import Field, Query, Router, Schema

from leagues.rules import pyramid

router = Router(tags=["rules"])

Rating = Annotated[int, Field(ge=1, le=pyramid.MAX_CLUBS * pyramid.MAX_DIVISIONS)]


class Tie(Schema):
    rating: Rating
    opponent: Rating
    level: Annotated[int, Field(ge=min(pyramid.LEVELS), le=max(pyramid.LEVELS))] = 1


class UpsetChance(Schema):
    chance: float


@router.get("/upset-chance", response=UpsetChance, summary="The chance of a cup upset")
def upset_chance(request: HttpRequest, tie: Query[Tie]) -> UpsetChance:
    """The lower-rated club's chance to go through a Pitch tie between two divisions."""
    return UpsetChance(chance=float(pyramid.upset_chance(tie.rating, tie.opponent, tie.level)))
