"""The best-rated people, or bots."""

from typing import Literal

from django.http import HttpRequest
from ninja import Query, Schema
from pydantic import Field

from ftbl_site.web.api import StrictRouter
from leagues.ladder import lists
from leagues.views.api.schemas import Answer, Manager
from matches.reveal import Json

router = StrictRouter(tags=["ladder"])


class LadderQuery(Schema):
    of: Literal["people", "bots"] = "people"
    period: Literal["all", "week"] = "all"


class LadderLine(Answer):
    place: int
    manager: Manager
    rating: int = Field(validation_alias="value")
    matches: int


class LadderDocument(Answer):
    items: list[LadderLine] = Field(description=f"The best {lists.SHOWN}, best first.")


@router.get("/ladder", response=LadderDocument, summary="The ladder")
def get_ladder(request: HttpRequest, query: Query[LadderQuery]) -> Json:
    listed = lists.of_this_week if query.period == "week" else lists.of_all_time
    return {"items": listed(bots=query.of == "bots").best}
