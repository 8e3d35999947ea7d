"""Opening a round's orders, which fixes each match's seed and shows its weather."""

from ftbl_site.bulk import save_all
from leagues.models import Fixture, League
from matches.models import Match
from matches.playing import open_matches


def open_orders(league: League, ahead: int = 0) -> None:
    """Does nothing for a round that is open already, or whose ties are not yet known."""
    closed = Fixture.objects.in_round(league, ahead).filter(match=None)
    fixtures = list(closed.select_related("round", "home", "away"))
    matches = [
        Match(
            room_id=league.room_id,
            format=league.format,
            rules=league.rules,
            title=f"{league.name} · {fixture.round.name}",
            home=fixture.home.badge,
            away=fixture.away.badge,
            passive=fixture.passive,
        )
        for fixture in fixtures
    ]
    open_matches(matches)
    for fixture, match in zip(fixtures, matches, strict=True):
        fixture.match = match
    save_all(Fixture, fixtures, ["match"])
