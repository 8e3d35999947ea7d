"""The market between two rounds: sealed bids are opened, and robots and creditors act."""

from collections.abc import Iterator, Mapping
from random import Random

from leagues.models import Bid, Club, LedgerLine, News, Player
from leagues.office import Office
from leagues.rules import market, money, squads
from leagues.rules.market import Offer
from leagues.rules.money import written
from leagues.rules.players import Footballer
from leagues.squads import invite_free_agents


def settle_bids(office: Office, random: Random) -> None:
    players = {each.id: each for club in (*office.clubs, None) for each in office.squads[club]}
    listed = [player for player in players.values() if player.asking_price]
    bids = Bid.objects.filter(club__league=office.league)
    sealed = bids.order_by("club__number", "player").values_list("club", "player", "fee")
    offers = [*map(Offer._make, sealed), *_robot_offers(office, listed, random)]
    sold: dict[int, str] = {}
    for offer in market.in_order(offers, random):
        buyer, player = office.clubs[offer.club_id], players[offer.player_id]
        if obstacle := sold.get(player.id) or _obstacle(office, buyer, player, offer.fee):
            text = f"Your bid of {written(offer.fee)} for {player.name} failed: {obstacle}."
            office.tell(buyer, News.Kind.BID_LOST, text, player)
        else:
            _transfer(office, player, buyer, offer.fee)
            sold[player.id] = f"he went to {buyer} for {written(offer.fee)}"
    bids.delete()
    for player in listed:
        if player.id not in sold and market.sells_abroad(player, random):
            _export(office, player)


def chase_debts(office: Office, cash_before: Mapping[int, int], random: Random) -> None:
    for club in office.clubs.values():
        if money.must_sell(cash_before[club.pk], club.cash):
            _force_sale(office, club, random)
        elif club.cash < 0 <= cash_before[club.pk]:
            text = (
                f"The club is {written(-club.cash)} in debt. "
                f"Beyond {written(money.OVERDRAFT)} the board will sell your most valuable player."
            )
            office.tell(club, News.Kind.DEBT, text)


def restock(office: Office, random: Random) -> None:
    """Robots list only now, so that people have a round in which to bid."""
    for club in _active_robots(office, random):
        squad = office.squads[club.pk]
        if offered := next((player for player in squad if player.asking_price), None):
            office.amend(offered, offered._replace(asking_price=None))
        if player := market.unwanted(squad, club.quality, club.cash, random):
            office.amend(player, player._replace(asking_price=market.robot_price(player, random)))
    invite_free_agents(office, random)


def _active_robots(office: Office, random: Random) -> list[Club]:
    clubs = office.clubs.values()
    return [club for club in clubs if random.random() < market.ACTIVITY and club.is_robot]


def _robot_offers(office: Office, listed: list[Footballer], random: Random) -> Iterator[Offer]:
    for club in _active_robots(office, random):
        if player := market.wanted(office.squads[club.pk], club.quality, club.cash, listed):
            yield Offer(club.pk, player.id, market.robot_bid(player, club.cash, random))


def _obstacle(office: Office, buyer: Club, player: Footballer, fee: int) -> str | None:
    if player.asking_price is None:
        return "he was taken off the list"
    if fee < player.asking_price:
        return "his club now asks for more"
    if fee > buyer.cash:
        return "the cash was no longer there"
    if len(office.squads[buyer.pk]) >= squads.MAX_PLAYERS:
        return "your squad is full"
    return "his club can no longer spare him" if _is_needed(office, player) else None


def _is_needed(office: Office, player: Footballer) -> bool:
    return bool(player.club_id and squads.why_needed(office.squads[player.club_id], player))


def _transfer(office: Office, player: Footballer, buyer: Club, fee: int) -> None:
    seller = office.clubs[player.club_id] if player.club_id else None
    office.pay(buyer, LedgerLine.Kind.PURCHASE, -fee, f"{player.name} from {seller or 'abroad'}")
    text = f"{player.name} has signed from {seller or 'abroad'} for {written(fee)}."
    office.tell(buyer, News.Kind.BID_WON, text, player)
    _pay_seller(office, player, fee, buyer.name)
    office.move(player, buyer)


def _export(office: Office, player: Footballer) -> None:
    if not _is_needed(office, player):
        _pay_seller(office, player, player.asking_price or 0, "a club abroad")
        office.release(player, Player.Departure.ABROAD)


def _pay_seller(office: Office, player: Footballer, fee: int, buyer: str) -> None:
    if player.club_id:
        seller, proceeds = office.clubs[player.club_id], money.proceeds(fee)
        office.pay(seller, LedgerLine.Kind.SALE, proceeds, f"{player.name} to {buyer}")
        text = f"{player.name} has gone to {buyer} for {written(fee)}; you get {written(proceeds)}."
        office.tell(seller, News.Kind.SALE, text, player)


def _force_sale(office: Office, club: Club, random: Random) -> None:
    """If the squad cannot spare him, a youngster of the humblest kind takes his place."""
    squad = office.squads[club.pk]
    player = max(squad, key=lambda each: money.value(each.skill, each.age))
    office.tell(club, News.Kind.DEBT, f"The board has sold {player.name} to pay debts.", player)
    _pay_seller(office, player, money.band(player.skill, player.age).lowest, "a club abroad")
    office.release(player, Player.Departure.ABROAD)
    office.enrol(club, squads.youngsters(squad, squads.MIN_PLAYERS, quality=1, random=random))
