"""Appearances and goals."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from ftbl_site.bulk import save_all
from leagues.club.books import Books
from leagues.club.results import Result
from leagues.models import PlayerSeason, Round

_COLUMNS = ("pk", "appearances", "cup_appearances", "goals", "cup_goals")


@dataclass
class _Tally:
    """A `PlayerSeason` as plain values, which load several times faster than models."""

    id: int
    appearances: int
    cup_appearances: int
    goals: int
    cup_goals: int


def record(books: Books, round: Round, results: Sequence[Result]) -> None:
    season = PlayerSeason.objects.filter(season=round.season_id)
    column = "cup_goals" if round.is_cup else "goals"
    stored = season.values_list("player", "club", *_COLUMNS)
    known = {row[:2]: _Tally(*row[2:]) for row in stored}
    debuts, tallies = [], []
    for result in results:
        goals = Counter(result.scorers)
        for player in books.squads[result.club.pk]:
            if player.number not in result.eleven:
                continue
            scored = goals[player.number]
            if tally := known.get((player.id, result.club.pk)):
                tally.appearances += 1
                tally.cup_appearances += round.is_cup
                setattr(tally, column, getattr(tally, column) + scored)
                tallies.append(tally)
            else:
                debut = PlayerSeason(season_id=round.season_id, appearances=1, **{column: scored})
                debut.player_id, debut.club_id = player.id, result.club.pk
                debut.skill, debut.cup_appearances = player.skill, int(round.is_cup)
                debuts.append(debut)
    save_all(PlayerSeason, tallies, ["appearances", "cup_appearances", column])
    PlayerSeason.objects.bulk_create(debuts)
