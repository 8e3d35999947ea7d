"""Dealing a league its players."""

from collections.abc import Sequence
from random import Random

from leagues.club.books import Books
from leagues.models import Club, League, LedgerLine
from leagues.rules import market, money, squads


def deal_squads(league: League, clubs: Sequence[Club]) -> None:
    """Clubs of equal quality get equally strong squads, and all get the same cash."""
    books, names = Books(league), league.random("names")
    for club in (books.clubs[each.pk] for each in clubs):
        talent = league.random("talent", "" if league.allows.close_squads else str(club.quality))
        books.enrol(club, squads.deal(club.quality, talent, names))
        books.pay(club, LedgerLine.Kind.OPENING, money.STARTING_CASH)
    if league.management:
        invite_free_agents(books, league.random("free agents"))
    books.save()


def invite_free_agents(books: Books, random: Random) -> None:
    qualities = [club.quality for club in books.clubs.values()]
    books.enrol(None, market.free_agents(qualities, len(books.squads[None]), random))
