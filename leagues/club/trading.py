"""The market between two rounds: sealed bids are opened, and robots and creditors act."""

from collections.abc import Iterator, Mapping
from random import Random

from leagues.club.books import Books
from leagues.club.squads import invite_free_agents
from leagues.models import Bid, Club, LedgerLine, Player
from leagues.rules import happenings, market, money, squads
from leagues.rules.market import Offer
from leagues.rules.players import Footballer


def settle_bids(books: Books, random: Random) -> None:
    players = {each.id: each for club in (*books.clubs, None) for each in books.squads[club]}
    listed = [player for player in players.values() if player.asking_price]
    bids = Bid.objects.filter(club__league=books.league)
    sealed = bids.order_by("club__number", "player").values_list("club", "player", "fee")
    offers = [*map(Offer._make, sealed), *_robot_offers(books, listed, random)]
    sold: dict[int, Offer] = {}
    for offer in market.in_order(offers, random):
        buyer, player = books.clubs[offer.club_id], players[offer.player_id]
        if won := sold.get(player.id):
            winner = books.clubs[won.club_id].name
            books.report(buyer, happenings.Outbid(player.name, offer.fee, winner, won.fee), player)
        elif cause := _obstacle(books, buyer, player, offer.fee):
            books.report(buyer, happenings.BidFailed(player.name, offer.fee, cause), player)
        else:
            _transfer(books, player, buyer, offer.fee)
            sold[player.id] = offer
    bids.delete()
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


def _obstacle(books: Books, buyer: Club, player: Footballer, fee: int) -> str | None:
    """One of `BidFailed.CAUSES`, if the bid cannot succeed."""
    if player.asking_price is None:
        return "unlisted"
    if fee < player.asking_price:
        return "dearer"
    if fee > buyer.cash:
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
    _pay_seller(books, player, fee, buyer.name)
    books.move(player, buyer)


def _export(books: Books, player: Footballer) -> None:
    if not _is_needed(books, player):
        _pay_seller(books, player, player.asking_price or 0, None)
        books.release(player, Player.Departure.ABROAD)


def _pay_seller(books: Books, player: Footballer, fee: int, buyer: str | None) -> None:
    if player.club_id:
        seller, proceeds = books.clubs[player.club_id], money.proceeds(fee)
        sale = happenings.Sold(player.name, buyer, fee, proceeds)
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
