"""What a settled round and a finished season do to the clubs. Both run inside the lock."""

from collections.abc import Iterable, Sequence
from random import Random

from django.db.models import Sum

from leagues.club import academy, building, scorers, summer, trading
from leagues.club.books import Books
from leagues.club.results import Result
from leagues.club.rosters import Roster
from leagues.models import Club, Entry, League, LedgerLine, News, Round, Season
from leagues.rules import condition, money, traits, youth
from leagues.rules.happenings import Finished, Injured, Played
from leagues.rules.players import FULL_FITNESS, Footballer
from leagues.rules.traits import Trait
from matches.engine.teams import Side


def after_round(
    league: League, round: Round, results: Sequence[Result], roster: Roster | None = None
) -> None:
    books = Books(league, round, roster)
    scorers.record(books, round, results)
    if league.management:
        random = league.random("upkeep", *books.date)
        cash_before = {pk: club.cash for pk, club in books.clubs.items()}
        _tire_and_rest(books, results, random)
        trading.settle_bids(books, random)  # before wages can eat into the cash they reserve
        for result in results:
            _pay_for_match(books, result)
        if league.has_building:
            building.after_round(books, results, round.is_last)
        if not round.is_last:
            trading.chase_debts(books, cash_before, random)  # on the last day, prizes come first
        trading.restock(books, random)
    for result in results:
        club = books.clubs[result.club.pk]
        if not (result.lost and _is_rallied(books, club, result)):
            club.morale = condition.morale_after(club.morale, result.won, result.lost)
        if not club.is_robot:
            books.tell(club, News.Kind.RESULT, _played(result), fixture=result.fixture)
    books.save()
    if league.has_building and (round.number == youth.OPEN_FOR or round.is_last):
        academy.close_intakes(league, round)


def after_season(league: League, season: Season, entries: Iterable[Entry]) -> None:
    books = Books(league, season.rounds.last())
    cash_before = _cash_before_the_round(books)
    for entry in entries:
        assert entry.place, "the table is final"
        club = books.clubs[entry.club_id]
        prize = money.prize(entry.division, entry.place, season.sizes[entry.division - 1])
        books.pay(club, LedgerLine.Kind.PRIZE, prize, Finished(entry.place))
        club.morale = condition.morale_after_summer(club.morale)
    if league.management:
        trading.chase_debts(books, cash_before, league.random("debts", season.number))
        summer.pass_summer(books, league.random("summer", season.number))
    books.save()


def _cash_before_the_round(books: Books) -> dict[int, int]:
    season, round = books.date
    lines = LedgerLine.objects.filter(
        club__in=books.clubs, season_number=season, round_number=round
    )
    moved = dict(lines.values_list("club").annotate(Sum("amount")))
    return {pk: club.cash - moved.get(pk, 0) for pk, club in books.clubs.items()}


def _is_rallied(books: Books, club: Club, result: Result) -> bool:
    """A leader keeps a beaten side's spirits from sinking any further."""
    is_low = club.morale <= traits.LEADERS_MORALE
    return is_low and traits.in_the_side(Trait.LEADER, books.squads[club.pk], result.eleven) > 0


def _played(result: Result) -> Played:
    return Played(result.opponent.name, result.side == Side.HOME, result.fixture.is_cup_tie)


def _tire_and_rest(books: Books, results: Sequence[Result], random: Random) -> None:
    elevens = {result.club.pk: result.eleven for result in results}
    for club in books.clubs.values():
        squad, eleven = books.squads[club.pk], elevens.get(club.pk, ())
        for index, player in enumerate(squad):
            if player.injured_for:
                squad[index] = player._replace(injured_for=player.injured_for - 1)
            elif player.number in eleven:
                squad[index] = _after_playing(books, club, player, random)
            elif player.fitness < FULL_FITNESS:
                squad[index] = player.with_fitness(condition.after_resting(player.fitness))


def _after_playing(books: Books, club: Club, player: Footballer, random: Random) -> Footballer:
    if injury := condition.injury(player, random):
        what, rounds = injury
        books.report(club, Injured(player.name, what, rounds), player)
        fitness = min(player.fitness, condition.BACK_FROM_INJURY)
        return player._replace(injured_for=rounds, fitness=fitness)
    fitness = condition.after_playing(player.fitness, random)
    return player if fitness == player.fitness else player.with_fitness(fitness)


def _pay_for_match(books: Books, result: Result) -> None:
    """The hosts keep a league gate and share a cup one. Wages fall due with each league match.

    Where a cup decides the season, they fall due with its ties too.
    """
    club, hosts = books.clubs[result.club.pk], books.clubs[result.fixture.home_id]
    if result.fixture.is_cup_tie:
        gate = money.gate(hosts.division, hosts.morale, hosts.ground)
        books.pay(club, LedgerLine.Kind.GATE, gate // 2, _played(result))
        if not books.league.shape_rules.ends_in_cup:
            return
    elif club is hosts:
        favourites = traits.in_the_side(Trait.FAVOURITE, books.squads[club.pk], result.eleven)
        gate = money.gate(club.division, club.morale, club.ground, favourites)
        books.pay(club, LedgerLine.Kind.GATE, gate, _played(result))
    books.pay(club, LedgerLine.Kind.WAGES, -money.wage_bill(books.squads[club.pk]))
