"""Opening a round's orders, which fixes each match's seed and shows its weather."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.db.models import QuerySet

from ftbl_site.bulk import save_all
from ftbl_site.prepared import Parameter, prepared
from leagues.club.rosters import read_clubs
from leagues.matchday.rounds import read_round
from leagues.models import Club, Fixture, League
from leagues.rules.shapes import SHAPES
from matches.models import Match
from matches.playing import open_matches


class _Opened(NamedTuple):
    id: int
    match_id: int


def open_orders(league: League, ahead: int = 0, clubs: Mapping[int, Club] | None = None) -> None:
    """Does nothing for a round that is open already, or whose ties are not yet known.

    `clubs`, by id, save reading them again.
    """
    number = league.round_number + ahead
    if not (closed := _closed(league.season_id, number)):
        return
    clubs, date = clubs or read_clubs(league), read_round(league, number)
    matches = [
        Match(
            room_id=league.room_id,
            format=league.format,
            rules=league.rules,
            title=f"{league.name} · {SHAPES[shape].round_name(date.step, date.steps)}",
            home=clubs[home].badge,
            away=clubs[away].badge,
            passive=passive,
        )
        for _, home, away, passive, shape in closed
    ]
    open_matches(matches)
    opened = [_Opened(pk, match.pk) for (pk, *_), match in zip(closed, matches, strict=True)]
    save_all(Fixture, opened, ["match"])


def show_badge(club: Club) -> None:
    """After a change to its name, look or manager. A match that has kicked off keeps the old."""
    for fixture in Fixture.objects.of(club).taking_orders().select_related("match"):
        assert fixture.match
        setattr(fixture.match, fixture.side_of(club), club.badge)
        fixture.match.save(update_fields=["home", "away"])


@prepared
def _closed(season_id: Parameter, number: Parameter) -> QuerySet[Fixture, Any]:
    closed = Fixture.objects.filter(round__season=season_id, round__number=number, match=None)
    return closed.order_by("slot").values_list(
        "pk", "home", "away", "passive", "competition__shape"
    )
