"""A manager's money, bids and sales. Nobody else is shown a bid before it is opened."""

from collections.abc import Callable
from functools import partial

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from pydantic import Field

from ftbl_site.web.api import Body, StrictRouter, Token
from leagues.access import own_club, visible_league
from leagues.club import offers, transfers
from leagues.models import Club
from leagues.views.api.schemas import Answer
from leagues.views.choices import choose
from matches.reveal import Json

router = StrictRouter(auth=Token(), tags=["market"])

PLAYER = "/leagues/{slug:slug}/players/{int:player_id}"


class Fee(Body):
    fee: int = Field(description="In pounds.")


class Reply(Body):
    accept: bool


class Bid(Answer):
    player: int = Field(validation_alias="player_id")
    fee: int


class Offer(Bid):
    id: int
    club: int = Field(validation_alias="club_id")
    accepted: bool
    rounds_left: int


class Dealings(Answer):
    cash: int
    free: int = Field(description="What is not reserved for bids.")
    bids: list[Bid] = Field(description="Opened when the next round is settled.")
    selling: list[int] = Field(description="The ids of your players who are for sale.")
    offers: list[Offer] = Field(description="For your players who are not.")


@router.get("/leagues/{slug:slug}/market", response=Dealings, summary="Your cash and dealings")
def get_dealings(request: HttpRequest, slug: str) -> Json:
    club = own_club(request, visible_league(request, slug))
    transfers.check_open(club.league)
    return _dealings(club)


@router.put(f"{PLAYER}/bid", response=Dealings, summary="Bid for a player who is for sale")
def put_bid(request: HttpRequest, slug: str, player_id: int, bid: Fee) -> Json:
    return _deal(request, slug, player_id, "bid", partial(transfers.place_bid, fee=bid.fee))


@router.put(f"{PLAYER}/offer", response=Dealings, summary="Bid for a player who is not")
def put_offer(request: HttpRequest, slug: str, player_id: int, offer: Fee) -> Json:
    return _deal(request, slug, player_id, "bid", partial(offers.make_offer, fee=offer.fee))


@router.delete(f"{PLAYER}/bid", response=Dealings, summary="Withdraw a bid or an offer")
def delete_bid(request: HttpRequest, slug: str, player_id: int) -> Json:
    return _deal(request, slug, player_id, "bid", transfers.withdraw_bid)


@router.put(f"{PLAYER}/sale", response=Dealings, summary="Put a player up for sale")
def put_sale(request: HttpRequest, slug: str, player_id: int, price: Fee) -> Json:
    return _deal(request, slug, player_id, "sale", partial(transfers.list_player, price=price.fee))


@router.delete(f"{PLAYER}/sale", response=Dealings, summary="Take him off the list")
def delete_sale(request: HttpRequest, slug: str, player_id: int) -> Json:
    return _deal(request, slug, player_id, "sale", transfers.unlist_player)


@router.put(
    "/leagues/{slug:slug}/offers/{int:offer_id}", response=Dealings, summary="Answer an offer"
)
def put_reply(request: HttpRequest, slug: str, offer_id: int, reply: Reply) -> Json:
    club = own_club(request, visible_league(request, slug))
    write = partial(offers.answer, club, offer_id, reply.accept)
    choose(request, club.league, f"offer {offer_id}", write)
    return _dealings(club)


def _deal(
    request: HttpRequest, slug: str, player_id: int, subject: str, write: Callable[..., None]
) -> Json:
    club = own_club(request, visible_league(request, slug))
    player = get_object_or_404(club.league.players, pk=player_id)
    choose(request, club.league, f"{subject} {player.pk}", partial(write, club, player))
    return _dealings(club)


def _dealings(club: Club) -> Json:
    return {
        "cash": club.cash,
        "free": transfers.free_cash(club),
        "bids": list(club.bids.order_by("pk")),
        "selling": list(club.players.listed().order_by("pk").values_list("pk", flat=True)),
        "offers": list(offers.received(club)),
    }
