"""What a settled round and a finished season do to the clubs. Both run inside the lock."""

from collections.abc import Iterable, Sequence
from random import Random

from django.contrib.humanize.templatetags.humanize import ordinal
from django.template.defaultfilters import pluralize

from leagues import scorers, summer, trading
from leagues.models import Club, Entry, League, LedgerLine, News, Round, Season
from leagues.office import Office
from leagues.results import Result
from leagues.rules import condition, money
from leagues.rules.players import FULL_FITNESS, Footballer
from matches.engine.teams import Side


def after_round(league: League, round: Round, results: Sequence[Result]) -> None:
    office = Office(league, round)
    scorers.record(office, round, results)
    if league.management:
        random = league.random("upkeep", *office.date)
        cash_before = {pk: club.cash for pk, club in office.clubs.items()}
        _tire_and_rest(office, results, random)
        trading.settle_bids(office, random)  # before wages can eat into the cash they reserve
        for result in results:
            _pay_for_match(office, result)
        trading.chase_debts(office, cash_before, random)
        trading.restock(office, random)
    for result in results:
        club = office.clubs[result.club.pk]
        club.morale = condition.morale_after(club.morale, result.won, result.lost)
        ground = "At home to" if result.side == Side.HOME else "Away to"
        office.tell(club, News.Kind.RESULT, f"{ground} {result.opponent}", fixture=result.fixture)
    office.save()


def after_season(league: League, season: Season, entries: Iterable[Entry]) -> None:
    office = Office(league, season.rounds.last())
    for entry in entries:
        assert entry.place, "the table is final"
        club = office.clubs[entry.club_id]
        prize = money.prize(entry.division, entry.place, season.sizes[entry.division - 1])
        office.pay(club, LedgerLine.Kind.PRIZE, prize, f"Finished {ordinal(entry.place)}")
        club.morale = condition.morale_after_summer(club.morale)
    if league.management:
        summer.pass_summer(office, league.random("summer", season.number))
    office.save()


def _tire_and_rest(office: Office, results: Sequence[Result], random: Random) -> None:
    elevens = {result.club.pk: result.eleven for result in results}
    for club in office.clubs.values():
        squad, eleven = office.squads[club.pk], elevens.get(club.pk, ())
        for index, player in enumerate(squad):
            if player.injured_for:
                squad[index] = player._replace(injured_for=player.injured_for - 1)
            elif player.number in eleven:
                squad[index] = _after_playing(office, club, player, random)
            elif player.fitness < FULL_FITNESS:
                squad[index] = player._replace(fitness=condition.after_resting(player.fitness))


def _after_playing(office: Office, club: Club, player: Footballer, random: Random) -> Footballer:
    if injury := condition.injury(player, random):
        what, rounds = injury
        text = f"{player.name} is out for {rounds} round{pluralize(rounds)} with {what}."
        office.tell(club, News.Kind.INJURY, text, player)
        fitness = min(player.fitness, condition.BACK_FROM_INJURY)
        return player._replace(injured_for=rounds, fitness=fitness)
    fitness = condition.after_playing(player.fitness, random)
    return player if fitness == player.fitness else player._replace(fitness=fitness)


def _pay_for_match(office: Office, result: Result) -> None:
    """The hosts keep a league gate and share a cup one. Wages fall due with each league match."""
    club, hosts = office.clubs[result.club.pk], office.clubs[result.fixture.home_id]
    gate = money.gate(hosts.division, hosts.morale)
    if result.fixture.is_cup_tie:
        office.pay(club, LedgerLine.Kind.GATE, gate // 2, f"Cup tie with {result.opponent}")
        return
    if club is hosts:
        office.pay(club, LedgerLine.Kind.GATE, gate, f"v {result.opponent}")
    office.pay(club, LedgerLine.Kind.WAGES, -money.wage_bill(office.squads[club.pk]))
