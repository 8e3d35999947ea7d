"""Robots coming for a person's stars."""

from random import Random

from leagues.club import signings
from leagues.club.books import Books
from leagues.club.offers import put_to_manager
from leagues.models import Bid, Club
from leagues.rules import offers


def after_round(books: Books, club: Club) -> None:
    random = books.league.random("raid", *books.date, club.number)
    if random.random() < offers.RAID:
        raid(books, club, random)


def raid(books: Books, club: Club, random: Random) -> None:
    """A robot of his division or higher comes for one of a person's stars."""
    left_alone = _signed_within_a_year(books, club)
    wanted = set(Bid.objects.filter(player__club=club).values_list("player", flat=True))
    stars = offers.stars(books.squads[club.pk])
    stars = [each for each in stars if each.name not in left_alone and each.id not in wanted]
    if not stars:
        return
    star = random.choice(stars)
    fee = offers.robot_offer(star, random)
    suitors = [
        each
        for each in books.clubs.values()
        if each.is_robot
        and each.division <= club.division
        and offers.robot_can_buy(books.squads[each.pk], each.cash, fee)
    ]
    if suitors:
        bid = Bid(club=random.choice(suitors), player_id=star.id, fee=fee, unasked=True)
        put_to_manager(books, bid, star)


def _signed_within_a_year(books: Books, club: Club) -> set[str]:
    """Robots leave these alone, so nobody can buy a player just to be paid a premium for him."""
    season, round = books.date
    stored = signings.names(club, since=(season - 1, round))
    # Those signed in this round have no stored line yet.
    here = set(club.players.values_list("pk", flat=True))
    return stored | {each.name for each in books.squads[club.pk] if each.id not in here}
