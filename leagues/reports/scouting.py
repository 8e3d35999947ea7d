"""What is known of a rival's calls. Only finished matches count."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from django.db.models import QuerySet

from ftbl_site import clock
from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, Fixture, PersonalResult
from leagues.rules import scouting
from matches.engine.touchline.calls import CALLS, STANDINGS

MATCHES_SCOUTED = 8


class Dossier(NamedTuple):
    tallies: list[scouting.Tally]
    habit: str | None = None  # a robot's, at the levels where it is no secret

    @property
    def report(self) -> str:
        return scouting.report(self.tallies, self.habit)

    @property
    def calls(self) -> scouting.Tally:
        return {
            standing: {
                call: sum(each.get(standing, {}).get(call, 0) for each in self.tallies)
                for call in CALLS
            }
            for standing in STANDINGS
        }


def dossier(club: Club) -> Dossier:
    if club.manager_id:
        return Dossier(list(filter(None, _latest_tallies(club.manager_id, clock.now()))))
    played = Fixture.objects.of(club).settled().order_by("-pk")
    rows = played.values_list("home", "home_tenure", "home_tally", "away_tenure", "away_tally")
    own = (row[1:3] if row[0] == club.pk else row[3:] for row in rows[:MATCHES_SCOUTED])
    is_known = club.league.level <= scouting.KNOWN_UP_TO_LEVEL
    tallies = [tally for tenure, tally in own if tally and not tenure]
    return Dossier(tallies, club.habit.name if is_known else None)


def of_club(club: Club) -> str:
    return dossier(club).report


def of_person(user_id: int) -> str:
    """From wherever he has played: counts of calls give away nothing of a private league."""
    return scouting.report(filter(None, _latest_tallies(user_id, clock.now())))


def new_to_calls(user_ids: Iterable[int | None]) -> set[int]:
    """Those of these people who have yet to finish a match with calls."""
    return {each for each in user_ids if each and not _latest_tallies(each, clock.now())}


@prepared
def _latest_tallies(user_id: Parameter, now: Parameter) -> QuerySet[PersonalResult, Any]:
    his = PersonalResult.objects.filter(manager=user_id, tally__isnull=False, ended_at__lte=now)
    return his.order_by("-ended_at").values_list("tally", flat=True)[:MATCHES_SCOUTED]
