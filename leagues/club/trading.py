"""The market between two rounds: sealed bids are opened, and robots and creditors act."""

from collections.abc import Iterator, Mapping
from random import Random

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.club import offers
from leagues.club.books import Books
from leagues.club.squads import invite_free_agents
from leagues.models import Bid, Club, LedgerLine, Player
from leagues.rules import happenings, market, money, squads
from leagues.rules.happenings.market import OfferLapsed
from leagues.rules.market import Offer
from leagues.rules.offers import robot_can_spare
from leagues.rules.players import Footballer


def settle_bids(books: Books, random: Random) -> None:
    players = {each.id: each for club in (*books.clubs, None) for each in books.squads[club]}
    listed = [player for player in players.values() if player.asking_price]
    bids = _standing_bids(books, players)
    unanswered = [bid for bid in bids if offers.awaits_answer(books, bid, players[bid.player_id])]
    due = [bid for bid in bids if bid not in unanswered]
    sealed = [Offer(bid.club_id, bid.player_id, bid.fee, bid.unasked) for bid in due]
    sold = _open(books, [*sealed, *_robot_offers(books, listed, random)], players, random)
    too_late = [bid for bid in unanswered if bid.player_id in sold]
    for bid in too_late:
        _outbid(books, bid.club_id, bid.fee, players[bid.player_id], sold[bid.player_id])
    offers.wait(books, [bid for bid in unanswered if bid not in too_late], players)
    if ended := [bid.pk for bid in (*due, *too_late)]:
        Bid.objects.filter(pk__in=ended).delete()
    for player in listed:
        if player.id not in sold and market.sells_abroad(player, random):
            _export(books, player)


def chase_debts(books: Books, cash_before: Mapping[int, int], random: Random) -> None:
    for club in books.clubs.values():
        if money.must_sell(cash_before[club.pk], club.cash):
            _force_sale(books, club, random)
        elif club.cash < 0 <= cash_before[club.pk]:
            books.report(club, happenings.InDebt(-club.cash, money.OVERDRAFT))


def restock(books: Books, random: Random) -> None:
    """Robots list only now, so that people have a round in which to bid."""
    for club in _active_robots(books, random):
        squad = books.squads[club.pk]
        if offered := next((player for player in squad if player.asking_price), None):
            books.amend(offered, offered._replace(asking_price=None))
        if player := market.unwanted(squad, club.quality, club.cash, random):
            books.amend(player, player._replace(asking_price=market.robot_price(player, random)))
    invite_free_agents(books, random)


def _active_robots(books: Books, random: Random) -> list[Club]:
    clubs = books.clubs.values()
    return [club for club in clubs if random.random() < market.ACTIVITY and club.is_robot]


def _robot_offers(books: Books, listed: list[Footballer], random: Random) -> Iterator[Offer]:
    for club in _active_robots(books, random):
        if player := market.wanted(books.squads[club.pk], club.quality, club.cash, listed):
            yield Offer(club.pk, player.id, market.robot_bid(player, club.cash, random))


def _standing_bids(books: Books, players: Mapping[int, Footballer]) -> list[Bid]:
    """An offer that waits for an answer can outlast its player's time in the league."""
    standing = []
    for bid in _bids(books.league.pk):
        if bid.player_id in players:
            standing.append(bid)
        else:
            failed = happenings.BidFailed(bid.player.name, bid.fee, "gone")
            books.report(books.clubs[bid.club_id], failed)
            bid.delete()
    return standing


def _open(
    books: Books, sealed: list[Offer], players: Mapping[int, Footballer], random: Random
) -> dict[int, Offer]:
    """Gives the winning offer for each player who was sold, by his id."""
    sold: dict[int, Offer] = {}
    for offer in market.in_order(sealed, random):
        buyer, player = books.clubs[offer.club_id], players[offer.player_id]
        if won := sold.get(player.id):
            _outbid(books, buyer.pk, offer.fee, player, won)
        elif cause := _sellers_obstacle(books, player, offer) or _obstacle(books, player, offer):
            books.report(buyer, happenings.BidFailed(player.name, offer.fee, cause), player)
            if offer.unasked and player.club_id:
                seller = books.clubs[player.club_id]
                books.report(seller, OfferLapsed(player.name, buyer.name), player)
        else:
            _transfer(books, player, buyer, offer.fee)
            sold[player.id] = offer
    return sold


def _outbid(books: Books, club_id: int, fee: int, player: Footballer, won: Offer) -> None:
    outbid = happenings.Outbid(player.name, fee, books.clubs[won.club_id].name, won.fee)
    books.report(books.clubs[club_id], outbid, player)


def _sellers_obstacle(books: Books, player: Footballer, offer: Offer) -> str | None:
    """One of `BidFailed.CAUSES`, if his club will not take this fee."""
    if player.asking_price:
        return "dearer" if offer.fee < player.asking_price else None
    if not (offer.unasked and player.club_id):
        return "unlisted"
    if offer.fee < money.band_of(player).lowest:
        return "dearer"  # he has improved while the offer waited
    seller, squad = books.clubs[player.club_id], books.squads[player.club_id]
    return "needed" if seller.is_robot and not robot_can_spare(squad, player) else None


def _obstacle(books: Books, player: Footballer, offer: Offer) -> str | None:
    """One of `BidFailed.CAUSES`, if the move cannot be made."""
    buyer = books.clubs[offer.club_id]
    if offer.fee > buyer.cash:
        return "no_cash"
    if len(books.squads[buyer.pk]) >= squads.MAX_PLAYERS:
        return "squad_full"
    return "needed" if _is_needed(books, player) else None


def _is_needed(books: Books, player: Footballer) -> bool:
    return bool(player.club_id and squads.why_needed(books.squads[player.club_id], player))


def _transfer(books: Books, player: Footballer, buyer: Club, fee: int) -> None:
    seller = books.clubs[player.club_id].name if player.club_id else None
    signed = happenings.Signed(player.name, seller, fee)
    books.pay(buyer, LedgerLine.Kind.PURCHASE, -fee, signed)
    books.report(buyer, signed, player)
    _pay_seller(books, player, fee, buyer)
    books.move(player, buyer)


def _export(books: Books, player: Footballer) -> None:
    if not _is_needed(books, player):
        _pay_seller(books, player, player.asking_price or 0, None)
        books.release(player, Player.Departure.ABROAD)


def _pay_seller(books: Books, player: Footballer, fee: int, buyer: Club | None) -> None:
    if player.club_id:
        seller = books.clubs[player.club_id]
        proceeds = offers.proceeds(buyer, player, fee) if buyer else money.proceeds(fee)
        sale = happenings.Sold(player.name, buyer.name if buyer else None, fee, proceeds)
        books.pay(seller, LedgerLine.Kind.SALE, proceeds, sale)
        books.report(seller, sale, player)


def _force_sale(books: Books, club: Club, random: Random) -> None:
    """If the squad cannot spare him, one of the weakest youngsters takes his place."""
    squad = books.squads[club.pk]
    player = max(squad, key=money.value_of)
    books.report(club, happenings.SoldByBoard(player.name), player)
    _pay_seller(books, player, money.band_of(player).lowest, None)
    books.release(player, Player.Departure.ABROAD)
    size = len(squad)
    books.enrol(club, squads.youngsters(squad, squads.MIN_PLAYERS, quality=1, random=random))
    for each in squad[size:]:
        books.report(club, happenings.CalledUp(each.name, each.skill, each.position))


@prepared
def _bids(league_id: Parameter) -> QuerySet[Bid]:
    return Bid.objects.filter(club__league=league_id).order_by("club__number", "player")
