"""The best of all time and of this week. Each reads an index from its top, however many play."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from django.db.models import F, Q, QuerySet

from ftbl_site.accounts.models import User
from leagues.ladder.weeks import this_week
from leagues.models import Rating
from leagues.rules.ladder import PROVISIONAL_MATCHES, WEEKLY_MATCHES

SHOWN = 50


class Rung(NamedTuple):
    place: int | None  # None for somebody who is not listed
    manager: User
    value: int
    matches: int


@dataclass(frozen=True)
class Ladder:
    value: str  # the names of the columns that it goes by
    matches: str
    fewest_matches: int
    within: Q
    bots: bool  # they have ladders of their own

    @cached_property
    def best(self) -> list[Rung]:
        top = self._listed().select_related("manager").order_by(f"-{self.value}", "pk")[:SHOWN]
        return [self._rung(place, rating) for place, rating in enumerate(top, 1)]

    def rung_of(self, user: User) -> Rung | None:
        rating = self._rated().filter(manager=user).select_related("manager").first()
        if rating is None:
            return None
        if user.is_guest or getattr(rating, self.matches) < self.fewest_matches:
            return self._rung(None, rating)
        # No index serves a difference, so the table is read in its own order. For somebody far
        # down the list that is ten times as quick as fetching each row through the index.
        listed = self._listed().alias(lead=F(self.value) - getattr(rating, self.value))
        ahead = listed.filter(Q(lead__gt=0) | Q(lead=0, pk__lt=rating.pk))
        return self._rung(ahead.count() + 1, rating)

    def _rated(self) -> QuerySet[Rating]:
        if self.bots:  # they are few, so a join would pass over every person to find them
            return Rating.objects.filter(self.within, manager__in=User.objects.filter(is_bot=True))
        return Rating.objects.filter(self.within, manager__is_bot=False)

    def _listed(self) -> QuerySet[Rating]:
        enough = Q(**{f"{self.matches}__gte": self.fewest_matches})
        accounts = Q(manager__is_guest=False, manager__is_active=True)
        return self._rated().filter(enough, accounts).exclude(manager__keeper__is_active=False)

    def _rung(self, place: int | None, rating: Rating) -> Rung:
        value, matches = getattr(rating, self.value), getattr(rating, self.matches)
        return Rung(place, rating.manager, round(value), matches)


def of_all_time(bots: bool = False) -> Ladder:
    return Ladder("value", "matches", PROVISIONAL_MATCHES, Q(), bots)


def of_this_week(bots: bool = False) -> Ladder:
    return Ladder("week_value", "week_matches", WEEKLY_MATCHES, Q(week=this_week()), bots)
