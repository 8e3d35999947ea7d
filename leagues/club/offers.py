"""Offers for players who are not for sale. A robot's answer is known; a person has to be asked."""

from collections.abc import Mapping, Sequence

from django.db import transaction
from django.db.models import QuerySet

from leagues.club import projects, transfers
from leagues.club.books import Books
from leagues.club.rosters import by_club, read_roster
from leagues.models import Bid, Club, Player
from leagues.models.players import PlayerQuerySet
from leagues.rules import money, offers, squads
from leagues.rules.happenings.market import BidFailed, OfferLapsed, OfferReceived
from leagues.rules.players import Footballer, Squad
from matches import rooms


def obstacle(buyer: Club, seller: Club, squad: Squad, player: Footballer) -> str | None:
    """Why no offer for him would be heard, if there is a reason."""
    if not offers.will_move(seller.division, buyer.division):
        return f"{player.name} will not drop so far as Division {buyer.division}."
    if seller.is_robot and not offers.robot_can_spare(squad, player):
        return f"{seller} cannot spare {player.name}."
    return None


def open_to(buyer: Club) -> PlayerQuerySet:
    """The players who are not for sale, and for whom this club's offer would be heard."""
    clubs, players = read_roster(buyer.league)
    heard = [
        player.id
        for pk, squad in by_club(players).items()
        if pk and pk != buyer.pk
        for player in squad
        if not player.asking_price and not obstacle(buyer, clubs[pk], squad, player)
    ]
    return Player.objects.filter(pk__in=heard)


@transaction.atomic
def make_offer(club: Club, player: Player, fee: int) -> None:
    """A second offer for the same player replaces the first."""
    projects.lock(club)
    player.refresh_from_db()
    seller = player.club
    if seller is None or player.league_id != club.league_id:
        raise transfers.NotForSale(f"{player} is not at a club in this league.")
    if seller == club:
        raise transfers.NotForSale(f"{player} is already yours.")
    if player.asking_price:
        raise transfers.NotForSale(f"{player} is for sale now, so bid for him without a premium.")
    squad = seller.players.footballers()
    him = next(each for each in squad if each.id == player.pk)
    if reason := obstacle(club, seller, squad, him):
        raise transfers.NotForSale(reason)
    transfers.check_fee(f"An offer for {player}", fee, *player.fees)
    transfers.seal(club, player, fee, unasked=True)


def received(club: Club) -> QuerySet[Bid]:
    """Like any bid, an offer is sealed until a round has been settled."""
    opened = Bid.objects.filter(player__club=club, unasked=True, rounds_waited__gt=0)
    return opened.select_related("club", "player").order_by("pk")


@transaction.atomic
def answer(club: Club, bid_id: int, accept: bool) -> None:
    """An accepted offer goes through when the next round is settled. Until then he may refuse."""
    league = projects.lock(club)
    bid = received(club).filter(pk=bid_id).first()
    if bid is None:
        if accept:
            raise transfers.NotForSale("That offer is no longer open.")
    elif accept:
        _check_spare(club, bid.player)
        bid.accepted = True
        bid.save(update_fields=["accepted"])
    else:
        books = projects.open_books(league)
        him = next(each for each in books.squads[club.pk] if each.id == bid.player_id)
        books.report(bid.club, BidFailed(him.name, bid.fee, "refused"), him)
        books.save()
        bid.delete()
        if bid.club.manager_id:
            rooms.announce_to(league.room_id, bid.club.manager_id, "")


def awaits_answer(books: Books, bid: Bid, player: Footballer) -> bool:
    if not bid.unasked or bid.accepted or player.asking_price or not player.club_id:
        return False
    return not books.clubs[player.club_id].is_robot


def wait(books: Books, bids: Sequence[Bid], players: Mapping[int, Footballer]) -> None:
    """A round passes for offers that have no answer. Silence keeps the player."""
    for bid in bids:
        player = players[bid.player_id]
        if bid.rounds_waited >= offers.OPEN_FOR:
            _lapse(books, bid, player)
        else:
            put_to_manager(books, bid, player)


def lapse_all(books: Books) -> None:
    """Before a summer changes what everyone is worth."""
    for bid in Bid.objects.filter(club__league=books.league).select_related("player"):
        squad = books.squads[bid.player.club_id]
        if him := next((each for each in squad if each.id == bid.player_id), None):
            _lapse(books, bid, him)
        else:
            bid.delete()


def proceeds(buyer: Club, player: money.Valued, fee: int) -> int:
    return money.proceeds(fee) if buyer.is_robot else offers.proceeds(player, fee)


def put_to_manager(books: Books, bid: Bid, player: Footballer) -> None:
    assert player.club_id
    if not bid.rounds_waited:
        buyer = books.clubs[bid.club_id]
        news = OfferReceived(player.name, buyer.name, bid.fee, proceeds(buyer, player, bid.fee))
        books.report(books.clubs[player.club_id], news, player)
    bid.rounds_waited += 1
    bid.save()


def _lapse(books: Books, bid: Bid, player: Footballer) -> None:
    buyer = books.clubs[bid.club_id]
    books.report(buyer, BidFailed(player.name, bid.fee, "unanswered"), player)
    if player.club_id and bid.rounds_waited:
        books.report(books.clubs[player.club_id], OfferLapsed(player.name, buyer.name), player)
    bid.delete()


def _check_spare(club: Club, player: Player) -> None:
    going = set(received(club).filter(accepted=True).values_list("player", flat=True))
    squad = club.players.footballers()
    him = next(each for each in squad if each.id == player.pk)
    staying = [each for each in squad if each is him or each.id not in going]
    if rule := squads.why_needed(staying, him):
        raise transfers.SquadLimit(f"You can't sell {player}: {rule}.")
