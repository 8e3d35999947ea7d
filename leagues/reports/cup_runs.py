"""One club's way through a season's cup and plate."""

from dataclasses import dataclass
from functools import cached_property

from leagues.models import Club, Competition, DrawPlace, Fixture, League, Season
from leagues.rules.shapes import CUP, PLATE


@dataclass(frozen=True)
class CupRun:
    club: Club
    season: Season

    @cached_property
    def ties(self) -> list[Fixture]:
        own = Fixture.objects.of(self.club).filter(competition__in=self._entered)
        ties = own.select_related("competition", "round", "home__manager", "away__manager")
        return list(ties.order_by("round__number"))

    @property
    def trophy(self) -> str:
        """The cup or the plate, if it has won one."""
        won = (each for each in self._entered if each.winner_id == self.club.pk)
        return next((each.name.lower() for each in won), "")

    @property
    def outlook(self) -> str:
        """Where it stands when it has no tie to play; blank while it has one."""
        last = self.ties[-1] if self.ties else None
        if last and not last.is_settled:
            return ""
        if self.trophy:
            return f"You won the {self.trophy}."
        lost = {tie.competition_id for tie in self.ties if tie.winner_id != self.club.pk}
        for competition in self._entered:
            if competition.pk not in lost:
                return f"You have a bye to the next round of the {competition.name.lower()}."
        if last:
            return f"You are out, beaten by {last.opponent_of(self.club)}."
        if self.season.competitions.filter(shape=CUP, paired_until=0).exists():
            return "The top two of your group go into the cup."
        return "You went out in the group stage."

    @cached_property
    def _entered(self) -> list[Competition]:
        return list(self.season.competitions.filter(shape__in=(CUP, PLATE), draw__club=self.club))


def cup_run(club: Club) -> CupRun | None:
    """This season's, where a cup decides it."""
    season = club.league.season
    return CupRun(club, season) if season and season.shape_rules.ends_in_cup else None


def knocked_out(league: League) -> set[int]:
    """The ids of the clubs with no tie left to play, in a season that a cup decides."""
    season = league.season
    if not (season and season.shape_rules.ends_in_cup and season.cup and season.cup.paired_until):
        return set()
    places = DrawPlace.objects.filter(competition__season=season, competition__division=None)
    ties = Fixture.objects.settled().filter(round__season=season, competition__division=None)
    lost = {
        (tie.competition_id, club)
        for tie in ties
        for club in {tie.home_id, tie.away_id} - {tie.winner_id}
    }
    still_in = {club for _, club in set(places.values_list("competition", "club")) - lost}
    return set(season.entries.values_list("club", flat=True)) - still_in
