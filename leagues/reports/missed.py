"""What a manager has missed in a league: his results, how the table moved, and what now waits."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import Q, QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, Fixture, League, News
from leagues.reports.orders import yet_to_order
from leagues.reports.scoresheets import scoresheet
from leagues.reports.standings import division_table, standing_of

SHOWN = 4


class Movement(NamedTuple):
    before: int | None  # None before the club's first match, and where a cup decides
    now: int
    reached: str  # how far it has got in a cup


@dataclass
class Missed:
    club: Club
    fixtures: list[Fixture]  # the latest first, and never none

    @property
    def latest(self) -> Fixture:
        return self.fixtures[0]

    @property
    def earlier(self) -> list[Fixture]:
        return self.fixtures[1:SHOWN]

    @property
    def unshown(self) -> int:
        return len(self.fixtures[SHOWN:])

    @cached_property
    def movement(self) -> Movement:
        """In the season of his latest match, which may have ended since."""
        season = self.latest.round.season
        division = season.entries.get(club=self.club).division
        own = standing_of(self.club, division_table(season, division))
        if season.shape_rules.ends_in_cup:
            return Movement(None, own.line.place, own.reached)
        first = min(each.round.number for each in self.fixtures if each.round.season == season)
        before = scoresheet(season, division).place(self.club.pk, after_round=first - 1)
        return Movement(before, own.line.place, own.reached)

    @property
    def unordered_against(self) -> Club | None:
        league = self.club.league
        return yet_to_order(league).get(self.club) if league.stage == League.Stage.ORDERS else None

    @property
    def unread_news(self) -> int:
        """Besides the results."""
        unread = News.objects.filter(tenure=self.club.tenure_id, read=False)
        return unread.exclude(kind=News.Kind.RESULT).count()


def missed(club: Club) -> Missed | None:
    if not (club.tenure and club.league.allows.notices):
        return None
    fixtures = _settled_since(club.tenure.pk, club.tenure.caught_up_at)
    return Missed(club, fixtures) if fixtures else None


@prepared
def _settled_since(tenure_id: Parameter, moment: Parameter) -> QuerySet[Fixture]:
    his = Fixture.objects.filter(Q(home_tenure=tenure_id) | Q(away_tenure=tenure_id))
    since = his.filter(round__settled_at__gt=moment)
    return since.select_related("round__season", "home", "away").order_by("-round__settled_at")
