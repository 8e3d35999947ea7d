"""Reading all of a league's clubs and players, which every round does."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, League, Player
from leagues.rules.players import Footballer


class Roster(NamedTuple):
    clubs: dict[int, Club]  # by id
    players: list[Footballer]  # free agents too, in order of id


def read_roster(league: League) -> Roster:
    return Roster(read_clubs(league), list(map(Footballer._make, _players(league.pk))))


def read_clubs(league: League) -> dict[int, Club]:
    clubs = {club.id: club for club in _clubs(league.pk)}
    for club in clubs.values():
        club.league = league
    return clubs


def by_club(players: Iterable[Footballer]) -> dict[int | None, list[Footballer]]:
    """Free agents are under None."""
    squads = defaultdict(list)
    for player in players:
        squads[player.club_id].append(player)
    return squads


@prepared
def _clubs(league_id: Parameter) -> QuerySet[Club]:
    return Club.objects.filter(league=league_id)


@prepared
def _players(league_id: Parameter) -> QuerySet[Player, Any]:
    players = Player.objects.active().filter(league=league_id)
    return players.order_by("pk").values_list(*Footballer._fields)
