"""One club's way through a season's cup and plate."""

from dataclasses import dataclass
from functools import cached_property

from leagues.models import Club, Competition, Fixture, Season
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
    def outlook(self) -> str:
        """Where it stands when it has no tie to play; blank while it has one."""
        last = self.ties[-1] if self.ties else None
        if last and not last.is_settled:
            return ""
        lost = {tie.competition_id for tie in self.ties if tie.winner_id != self.club.pk}
        for competition in self._entered:
            if competition.pk not in lost:
                name = competition.name.lower()
                if competition.winner_id:
                    return f"You won the {name}."
                if last and last.competition == competition:
                    return f"You are through to the next round of the {name}."
                return f"You have a bye to the {self._first_round(competition).lower()}."
        if last:
            return f"You went out in the {last.round_name.lower()}."
        if self.season.competitions.filter(shape=CUP, paired_until=0).exists():
            return "Finish in the top two of your group to go into the cup."
        return "You went out in the group stage."

    @cached_property
    def _entered(self) -> list[Competition]:
        return list(self.season.competitions.filter(shape__in=(CUP, PLATE), draw__club=self.club))

    def _first_round(self, competition: Competition) -> str:
        """For a club that has no tie in the rounds that are paired."""
        return competition.round_name(competition.rounds.filter(number__gt=competition.paired_until)[0])
