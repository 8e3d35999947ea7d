"""Between two seasons everyone is a year older, and clubs find their level."""

from itertools import groupby
from random import Random

from leagues.club import academy, building, offers, signings
from leagues.club.books import Books
from leagues.club.squads import invite_free_agents
from leagues.models import Club, LedgerLine, Player
from leagues.rules import ageing, clubs, facilities, money, squads, youth
from leagues.rules.happenings import DividendPaid, LeftTheYouth, Retired, SkillChanged
from leagues.rules.players import FULL_FITNESS, Footballer, Squad

FORTUNE = 0.12  # in skill: how far luck moves a club in its division's pecking order
MOST_EXTRA_YOUNGSTERS = 2  # beyond those who replace the retired


def pass_summer(books: Books, random: Random) -> None:
    has_building = books.league.has_building
    if has_building:
        offers.lapse_all(books)
    promise = academy.promise(books.league) if has_building else {}
    _rank_clubs(books, random)
    for club in books.clubs.values():
        before = _renew_squad(books, club, random)
        if has_building:
            squad = books.squads[club.pk]
            squad[:] = [building.after_summer(player, promise) for player in squad]
        _report(books, club, before)
        if dividend := money.dividend(club.division, club.cash - club.loan):
            books.pay(club, LedgerLine.Kind.DIVIDEND, -dividend, DividendPaid(dividend))
            books.report(club, DividendPaid(dividend))
    for player in list(books.squads[None]):
        books.release(player, Player.Departure.ABROAD)
    invite_free_agents(books, random)
    for club in books.clubs.values():
        if _can_build(books, club):
            academy.invite(books, club)


def _can_build(books: Books, club: Club) -> bool:
    return books.league.has_building and not club.is_robot


def _rank_clubs(books: Books, random: Random) -> None:
    """Each division's qualities are dealt afresh, mostly by the squads that its clubs now have."""

    def standing(club: Club) -> tuple[int, float]:
        return club.division, -random.gauss(squads.standard(books.squads[club.pk]), FORTUNE)

    pyramid = sorted(books.clubs.values(), key=standing)
    for division, group in groupby(pyramid, key=lambda club: club.division):
        members = list(group)
        qualities = clubs.qualities(division, [None] * len(members), books.league.varied_strength)
        for club, quality in zip(members, qualities, strict=True):
            club.quality = quality


def _renew_squad(books: Books, club: Club, random: Random) -> list[Footballer]:
    """Gives those who stay, as they were before the summer."""
    squad = books.squads[club.pk]
    size = min(len(squad) + MOST_EXTRA_YOUNGSTERS, squads.USUAL_PLAYERS)
    if _can_build(books, club):
        size -= youth.PLACES[0]  # kept for those whom its manager will choose
    for player in [player for player in squad if ageing.retires(player, random)]:
        books.release(player, Player.Departure.RETIRED)
        books.report(club, Retired(player.name, player.age), player)
    before = list(squad)
    squad[:] = [_rested(ageing.a_year_on(player, random)) for player in squad]
    books.enrol(club, squads.youngsters(squad, size, club.quality, random))
    level = club.quality + facilities.GROUND_COACHING * club.ground
    coaching = ageing.coaching(squads.standard(squad), level)
    if coaching < 0 and _can_build(books, club):
        coaching = max(coaching, _loss_without_signings(club, squad, level))
    squad[:] = [player.with_ability(player.ability + coaching) for player in squad]
    return before


def _loss_without_signings(club: Club, squad: Squad, level: float) -> float:
    """Signings never count against a squad, or each summer would take back what they added."""
    bought = signings.names(club)
    others = [player for player in squad if player.name not in bought]
    return min(ageing.coaching(squads.standard(others), level), 0) if others else 0


def _rested(player: Footballer) -> Footballer:
    """He is no longer for sale either, because a year has changed his value."""
    return player._replace(fitness=FULL_FITNESS, injured_for=0, asking_price=None)


def _report(books: Books, club: Club, before: list[Footballer]) -> None:
    skills = {player.id: player.skill for player in before}
    for player in books.squads[club.pk]:
        if player.id not in skills:
            books.report(club, LeftTheYouth(player.name, player.skill, player.position), player)
        elif player.skill != skills[player.id]:
            books.report(club, SkillChanged(player.name, skills[player.id], player.skill), player)
