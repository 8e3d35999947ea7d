"""What a manager decides before a match: his order, his side, and what stands when he is away."""

from functools import partial

from django.db.models import QuerySet
from django.http import Http404, HttpRequest
from pydantic import Field

from ftbl_site.prepared import Parameter, prepared
from ftbl_site.server.admission import urgent
from ftbl_site.web.api import Body, StrictRouter, Token
from leagues.access import NotYours, own_club, visible_league
from leagues.club.teamsheets import pick_team
from leagues.field.dugout import Dugout
from leagues.matchday import orders
from leagues.matchday.seasons import NotYet
from leagues.models import Club, Fixture, League
from leagues.models.lookups import order_of
from leagues.rules.lineups import ELEVEN
from leagues.views.api.schemas import Answer, Scores, SideName
from leagues.views.choices import choose
from leagues.views.club.lineup import change_side
from matches.engine.teams import Position
from matches.engine.touchline import Call
from matches.reveal import Json

router = StrictRouter(auth=Token(), tags=["play"])


class Order(Body):
    mini_times: int | None = Field(
        default=None, description="1 to 5, on the wheel; null for the usual."
    )
    ready: bool = True
    word: str = Field(default="", description="Up to 64 letters and digits: your part of the draw.")


class Outlook(Answer):
    mini_times: int
    win: float
    draw: float
    loss: float
    points: float


class Briefing(Answer):
    match: int
    side: SideName
    opponent: int
    order: Order | None = Field(description="As you last gave it.")
    mini_times_left: int | None = Field(description="For the season; null where none are spent.")
    outlook: Outlook = Field(description="If you name no number.")
    choices: list[Outlook] = Field(description="For each number that you can afford.")


class Selection(Body):
    formation: str = Field(default="", max_length=10, description="Blank for the assistant's.")
    players: list[int] | None = Field(
        None,
        max_length=2 * ELEVEN,
        description="Eleven ids: the goalkeeper, then defence, midfield and attack.",
    )


class Pick(Answer):
    player: int
    position: Position = Field(description="Where he plays, which may not be his own.")
    strength: int = Field(description="In that position.")


class Lineup(Answer):
    formation: str
    eleven: list[Pick]
    scores: Scores


class StandingPlan(Body):
    """The call to make when you make none. Null leaves it to the assistant."""

    behind: Call | None = Field(default=None, strict=False)
    level: Call | None = Field(default=None, strict=False)
    ahead: Call | None = Field(default=None, strict=False)


class StandingOrders(Body):
    mini_times: int | None = Field(default=None, description="Null for an even share.")
    plan: StandingPlan = StandingPlan()


@router.get("/fixtures/{int:fixture_id}/order", response=Briefing, summary="Your odds and order")
def get_order(request: HttpRequest, fixture_id: int) -> Json:
    """While the fixture takes orders. The odds assume the rival's order, and never read it."""
    dugout = Dugout(_club_in(request, fixture_id))
    if not (dugout.fixture and dugout.preview) or dugout.fixture.pk != fixture_id:
        raise orders.OrdersClosed("That fixture is not taking orders.")
    return {
        "match": dugout.fixture.match_id,
        "side": dugout.preview.side.value,
        "opponent": dugout.preview.opponent.pk,
        "order": dugout.order and Order.model_validate(dugout.order, from_attributes=True),
        "mini_times_left": dugout.mini_times_left,
        "outlook": dugout.preview.outlook,
        "choices": dugout.preview.choices,
    }


@router.put("/fixtures/{int:fixture_id}/order", response=Order, summary="Give your order")
@urgent
def put_order(request: HttpRequest, fixture_id: int, order: Order) -> Order:
    """It replaces any earlier one. Only `ready` is public before kick-off."""
    club = _club_in(request, fixture_id)
    write = partial(orders.give_order, club, fixture_id, **order.model_dump())
    choose(request, club.league, f"order {fixture_id}", write)
    return Order.model_validate(order_of.first(fixture_id, club.pk) or order, from_attributes=True)


@router.get("/leagues/{slug:slug}/line-up", response=Lineup, summary="The side you would field")
def get_lineup(request: HttpRequest, slug: str) -> Json:
    return _lineup(_club_with_a_squad(request, slug))


@router.put("/leagues/{slug:slug}/line-up", response=Lineup, summary="Pick your side")
def put_lineup(request: HttpRequest, slug: str, side: Selection) -> Json:
    """A formation alone keeps any eleven that you picked. `{}` leaves all to the assistant."""
    club = _club_with_a_squad(request, slug)
    choose(
        request, club.league, "line-up", partial(change_side, club, side.formation, side.players)
    )
    return _lineup(club)


@router.get("/leagues/{slug:slug}/standing-orders", response=StandingOrders, summary="When away")
def get_standing_orders(request: HttpRequest, slug: str) -> Json:
    club = own_club(request, visible_league(request, slug))
    return {"mini_times": club.standing_order, "plan": club.leaning}


@router.put("/leagues/{slug:slug}/standing-orders", response=StandingOrders, summary="Set them")
def put_standing_orders(request: HttpRequest, slug: str, given: StandingOrders) -> Json:
    """They are played when you give no order, or make no call."""
    club = own_club(request, visible_league(request, slug))

    def write() -> None:
        orders.set_standing_order(club, given.mini_times)
        orders.set_standing_plan(club, given.plan.model_dump(mode="json"))

    choose(request, club.league, "standing orders", write)
    return {"mini_times": club.standing_order, "plan": club.leaning}


def _club_in(request: HttpRequest, fixture_id: int) -> Club:
    if (found := _slug_and_clubs.first(fixture_id)) is None:
        raise Http404
    slug, *clubs = found
    club = own_club(request, visible_league(request, slug))
    if club.pk not in clubs:
        raise NotYours(f"{club} do not play in that fixture.")
    return club


def _club_with_a_squad(request: HttpRequest, slug: str) -> Club:
    club = own_club(request, visible_league(request, slug))
    if club.league.stage == League.Stage.LOBBY:
        raise NotYet("Squads are dealt when the league starts.")
    return club


def _lineup(club: Club) -> Json:
    sheet = pick_team(club)
    eleven = [
        {"player": player.id, "position": place, "strength": player.strength_as(place)}
        for player, place in sheet.lineup.places
    ]
    return {"formation": sheet.lineup.formation, "eleven": eleven, "scores": sheet.team.scores}


@prepared
def _slug_and_clubs(fixture_id: Parameter) -> QuerySet[Fixture, tuple[str, int, int]]:
    return Fixture.objects.filter(pk=fixture_id).values_list("home__league__slug", "home", "away")
