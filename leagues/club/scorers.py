"""Appearances and goals."""

from collections import Counter
from collections.abc import Sequence

from django.db.models import F, QuerySet

from leagues.club.books import Books, by_id
from leagues.club.results import Result
from leagues.models import PlayerSeason, Round, Season

TOP = 10


def top_scorers(season: Season, division: int) -> QuerySet[PlayerSeason]:
    clubs = season.entries.filter(division=division).values("club")
    records = season.records.filter(club__in=clubs, goals__gt=0)
    best_first = records.order_by("-goals", "appearances", "player")
    return best_first.select_related("player__league", "club__league")[:TOP]


def record(books: Books, round: Round, results: Sequence[Result]) -> None:
    column = "cup_goals" if round.is_cup else "goals"
    records = PlayerSeason.objects.filter(season=round.season_id)
    known = {row[:2]: row[2:] for row in records.values_list("player", "club", "pk", column)}
    debuts, played, tallies = [], [], {}
    for result in results:
        goals = Counter(result.scorers)
        for player in books.squads[result.club.pk]:
            if player.number not in result.eleven:
                continue
            scored = goals[player.number]
            if found := known.get((player.id, player.club_id)):
                played.append(found[0])
                if scored:
                    tallies[found[0]] = found[1] + scored
            else:
                debut = PlayerSeason(season_id=round.season_id, appearances=1, **{column: scored})
                debut.player_id, debut.club_id = player.id, result.club.pk
                debut.skill = player.skill
                debuts.append(debut)
    PlayerSeason.objects.filter(pk__in=played).update(
        appearances=F("appearances") + 1, **{column: by_id(column, tallies)}
    )
    PlayerSeason.objects.bulk_create(debuts)
