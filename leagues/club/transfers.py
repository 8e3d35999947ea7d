"""A manager in the market: listing players and making sealed bids."""

from django.db import transaction
from django.db.models import Sum

from ftbl_site.refusals import BadInput, Refusal
from leagues import actors
from leagues.models import Bid, Club, League, Player
from leagues.rules import squads
from leagues.rules.money import written
from matches import rooms


class MarketClosed(Refusal):
    code = "no_market"


class NotForSale(Refusal):
    code = "not_for_sale"


class OutsideTheBand(BadInput):
    code = "bad_fee"


class CannotAfford(Refusal):
    code = "cannot_afford"


class SquadLimit(Refusal):
    code = "squad_limit"


def check_open(league: League) -> None:
    if not league.management:
        raise MarketClosed("This league plays without a transfer market.")


def reserved_cash(club: Club) -> int:
    total: int = club.bids.aggregate(total=Sum("fee", default=0))["total"]
    return total


def free_cash(club: Club) -> int:
    return max(club.cash - reserved_cash(club), 0)


def check_room(club: Club) -> None:
    if club.players.count() + club.bids.count() >= squads.MAX_PLAYERS:
        raise SquadLimit(f"A squad holds {squads.MAX_PLAYERS} players, open bids included.")


@transaction.atomic
def place_bid(club: Club, player: Player, fee: int) -> None:
    """A second bid for the same player replaces the first."""
    _enter_market(club, player)
    if player.asking_price is None or player.league_id != club.league_id:
        raise NotForSale(f"{player} is not for sale.")
    if player.club_id == club.pk:
        raise NotForSale(f"{player} is already yours.")
    check_fee(f"A bid for {player}", fee, *player.fees)
    seal(club, player, fee)


def seal(club: Club, player: Player, fee: int, unasked: bool = False) -> None:
    """Part of a write that holds the lock."""
    _take_back(club, player)
    if fee > (free := free_cash(club)):
        raise CannotAfford(
            f"You can't bid {written(fee)}: you have {written(free)} that is not reserved."
        )
    check_room(club)
    Bid.objects.create(club=club, tenure=club.tenure, player=player, fee=fee, unasked=unasked)


@transaction.atomic
def withdraw_bid(club: Club, player: Player) -> None:
    _enter_market(club, player)
    _take_back(club, player)


@transaction.atomic
def list_player(club: Club, player: Player, price: int) -> None:
    _enter_market(club, player)
    _check_owner(club, player)
    check_fee(f"The price of {player}", price, *player.band)
    squad = club.players.footballers()
    him = next(each for each in squad if each.id == player.pk)
    staying = [each for each in squad if each is him or not each.asking_price]
    if rule := squads.why_needed(staying, him):
        raise SquadLimit(f"You can't list {player}: {rule}, besides those for sale.")
    _set_price(club, player, price)


@transaction.atomic
def unlist_player(club: Club, player: Player) -> None:
    """Any bids for him stay sealed, and fail when they are opened."""
    _enter_market(club, player)
    _check_owner(club, player)
    _set_price(club, player, None)


def _take_back(club: Club, player: Player) -> None:
    bids = club.bids.filter(player=player)
    # An offer that has been put to a manager is on his open pages.
    shown = bids.filter(rounds_waited__gt=0)
    if asked := shown.values_list("player__club__manager", flat=True).first():
        rooms.announce_to(club.league.room_id, asked, "")
    bids.delete()


def _set_price(club: Club, player: Player, price: int | None) -> None:
    player.asking_price = price
    player.save(update_fields=["asking_price"])
    rooms.announce(club.league.room_id)  # unlike a bid, it shows in everybody's Market


def _enter_market(club: Club, player: Player) -> None:
    check_open(actors.lock_as_manager(club))
    player.refresh_from_db()


def _check_owner(club: Club, player: Player) -> None:
    if player.club_id != club.pk:
        raise NotForSale(f"{player} is not your player.")


def check_fee(what: str, fee: int, lowest: int, highest: int) -> None:
    if not lowest <= fee <= highest:
        raise OutsideTheBand(f"{what} must be from {written(lowest)} to {written(highest)}.")
