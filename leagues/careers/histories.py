"""A career as its manager has lived it, from club to club."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from leagues.models import Appraisal, Club, Entry, Tenure, Trophy
from leagues.rules import jobs


class Year(NamedTuple):
    """One finished season."""

    entry: Entry
    appraisal: Appraisal | None  # None for a season from before boards kept any
    trophies: list[Trophy]
    reputation: int  # after it


class Spell(NamedTuple):
    tenure: Tenure
    years: list[Year]  # the latest first


@dataclass(frozen=True)
class History:
    club: Club  # the one that he has now

    @cached_property
    def years(self) -> list[Year]:
        """From the first."""
        entries = Entry.objects.filter(tenure__in=self._tenures).order_by("season__number")
        appraisals = {
            each.entry_id: each for each in Appraisal.objects.filter(tenure__in=self._tenures)
        }
        trophies = defaultdict(list)
        for trophy in Trophy.objects.filter(tenure__in=self._tenures).order_by("pk"):
            trophies[trophy.season_number].append(trophy)
        years, showings = [], []
        for entry in entries.select_related("season"):
            appraisal, won = appraisals.get(entry.pk), trophies[entry.season.number]
            showings.append(self._showing(entry, appraisal, len(won)))
            years.append(Year(entry, appraisal, won, jobs.reputation(showings)))
        return years

    @property
    def spells(self) -> list[Spell]:
        """The latest first."""
        return [
            Spell(tenure, [year for year in self.years[::-1] if year.entry.tenure_id == tenure.pk])
            for tenure in self._tenures
            if tenure.ending != Tenure.Ending.LEFT  # the club that he was dealt, before he chose
        ]

    @property
    def reputation(self) -> int:
        return self.years[-1].reputation if self.years else jobs.UNKNOWN

    @property
    def reputation_name(self) -> str:
        return jobs.name(self.reputation)

    @property
    def trophies(self) -> int:
        return sum(len(year.trophies) for year in self.years)

    @cached_property
    def _tenures(self) -> list[Tenure]:
        his = Tenure.objects.of(self.club.league).filter(manager=self.club.manager_id)
        return list(his.select_related("club").order_by("-pk"))

    def _showing(self, entry: Entry, appraisal: Appraisal | None, trophies: int) -> jobs.Showing:
        assert self.club.league.season
        assert entry.place
        sizes = self.club.league.season.sizes  # a pyramid keeps its shape
        return jobs.Showing(
            finished=jobs.stature(sizes, entry.division, entry.place),
            rated=jobs.stature(sizes, entry.division, entry.seeding),
            trophies=trophies,
            sacked=bool(appraisal and appraisal.outcome == Appraisal.Outcome.SACKED),
        )
