"""A division's settled scores, from which its table can be read as it stood after any round."""

from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Entry, Fixture, Season
from leagues.rules.table import Line, Score, table


@dataclass(frozen=True)
class Scoresheet:
    """Clubs are named by their ids. Without `after_round`, a method answers for the present."""

    clubs: list[int]  # in the order of their lots
    results: list[tuple[int, Score[int]]]  # each with its round's number

    @property
    def last_round(self) -> int:
        return max((number for number, _ in self.results), default=0)

    def rounds_played_by(self, club: int) -> list[int]:
        return sorted(number for number, score in self.results if club in score[:2])

    def table(self, after_round: int | None = None) -> list[Line[int]]:
        until = self.last_round if after_round is None else after_round
        return table(self.clubs, (score for number, score in self.results if number <= until))

    def place(self, club: int, after_round: int | None = None) -> int | None:
        """None until the club has played."""
        line = next(line for line in self.table(after_round) if line.club == club)
        return line.place if line.played else None


def scoresheet(season: Season, division: int) -> Scoresheet:
    results = [(row[0], row[1:]) for row in _results(season.pk, division)]
    return Scoresheet(_clubs_by_lot(season.pk, division), results)


@prepared
def _clubs_by_lot(season_id: Parameter, division: Parameter) -> QuerySet[Entry, int]:
    entries = Entry.objects.filter(season=season_id, division=division)
    return entries.order_by("lot").values_list("club", flat=True)


@prepared
def _results(season_id: Parameter, division: Parameter) -> QuerySet[Fixture, Any]:
    settled = Fixture.objects.settled().in_division(season_id, division)
    return settled.values_list("round__number", "home", "away", "home_goals", "away_goals")
