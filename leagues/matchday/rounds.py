"""Reading the round that a league is at, for kicking it off and for settling it."""

from dataclasses import dataclass

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.club.rosters import Roster, read_roster
from leagues.models import Competition, Fixture, League, Round
from matches.engine.formats import Setup


@dataclass
class Matchday:
    """All that a round is played from. Its fixtures share its clubs, and have their matches."""

    date: Round
    fixtures: list[Fixture]
    roster: Roster
    setups: dict[int, Setup]  # by fixture id, once its match has been played


def read_matchday(league: League) -> Matchday:
    date, roster = read_round(league, league.round_number), read_roster(league)
    league.season = date.season
    date.season.league = league
    competitions = {each.pk: each for each in _competitions(league.season_id)}
    fixtures = _fixtures(date.pk)
    for fixture in fixtures:
        fixture.round, fixture.competition = date, competitions[fixture.competition_id]
        fixture.home, fixture.away = roster.clubs[fixture.home_id], roster.clubs[fixture.away_id]
    return Matchday(date, fixtures, roster, {})


def read_round(league: League, number: int) -> Round:
    return _round.get(league.season_id, number)


@prepared
def _round(season_id: Parameter, number: Parameter) -> QuerySet[Round]:
    return Round.objects.select_related("season").filter(season=season_id, number=number)


@prepared
def _competitions(season_id: Parameter) -> QuerySet[Competition]:
    return Competition.objects.filter(season=season_id)


@prepared
def _fixtures(round_id: Parameter) -> QuerySet[Fixture]:
    return Fixture.objects.select_related("match").filter(round=round_id).order_by("slot")
