"""Dealing a league its players."""

from collections.abc import Sequence
from random import Random

from leagues.models import Club, League, LedgerLine
from leagues.office import Office
from leagues.rules import market, money, squads


def deal_squads(league: League, clubs: Sequence[Club]) -> None:
    """Clubs of equal quality get equally strong squads, and all get the same cash."""
    office, names = Office(league), league.random("names")
    for club in (office.clubs[each.pk] for each in clubs):
        talent = league.random("talent", str(club.quality))
        office.enrol(club, squads.deal(club.quality, talent, names))
        office.pay(club, LedgerLine.Kind.OPENING, money.STARTING_CASH)
    if league.management:
        invite_free_agents(office, league.random("free agents"))
    office.save()


def invite_free_agents(office: Office, random: Random) -> None:
    qualities = [club.quality for club in office.clubs.values()]
    office.enrol(None, market.free_agents(qualities, len(office.squads[None]), random))
