"""Appearances and goals."""

from collections.abc import Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from ftbl_site.bulk import add_to, insert_all
from ftbl_site.prepared import Parameter, prepared
from leagues.club.books import Books
from leagues.club.results import Result
from leagues.models import PlayerSeason, Round


class _Debut(NamedTuple):
    """A new `PlayerSeason` as plain values."""

    season_id: int
    player_id: int
    club_id: int
    skill: int
    age: int
    appearances: int
    cup_appearances: int
    goals: int
    cup_goals: int


def record(books: Books, round: Round, results: Sequence[Result]) -> None:
    known = {(player, club): pk for player, club, pk in _records(round.season_id)}
    in_cup, debuts, tallies = int(round.is_cup), [], []
    for result in results:
        club_id, eleven, scorers = result.club.id, set(result.eleven), result.scorers
        for player in books.squads[club_id]:
            if player.number not in eleven:
                continue
            goals = scorers.count(player.number)
            if pk := known.get((player.id, club_id)):
                tallies.append((1, in_cup, goals, pk))
            else:
                figures = (1, 1, 0, goals) if in_cup else (1, 0, goals, 0)
                him = player.id, club_id, player.skill, player.age
                debuts.append(_Debut(round.season_id, *him, *figures))
    column = "cup_goals" if in_cup else "goals"
    add_to(PlayerSeason, tallies, ["appearances", "cup_appearances", column])
    insert_all(PlayerSeason, debuts, _Debut._fields)


@prepared
def _records(season_id: Parameter) -> QuerySet[PlayerSeason, tuple[int, int, int]]:
    return PlayerSeason.objects.filter(season=season_id).values_list("player", "club", "pk")
