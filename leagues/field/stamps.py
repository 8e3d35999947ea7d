"""Short texts that change when a screen does, so that a browser knows when to fetch it again."""

from hashlib import blake2s

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.field.shared import once_a_version
from leagues.matchday import deadlines
from leagues.models import Club, Fixture, League

WATCHER = "watcher"


def page_stamp(league: League) -> str:
    """For any page but the Game Field. Of the marks, such a page shows only the countdown."""
    return digest(league.room.board_version, deadlines.countdown(league))


def dugout_stamps(league: League) -> dict[str, str]:
    """For each person's club, by its id, and for whoever has none.

    Everyone is sent them all, so they are made of public facts. A manager's secret changes
    reach his other tabs by `rooms.announce_to`.
    """
    return once_a_version(league, "stamps", league.room.board_version, lambda: _stamps(league))


def _stamps(league: League) -> dict[str, str]:
    clubs = {pk: rest for pk, *rest in _clubs(league.pk)}
    opponents = {}
    for home, away in _pairs_taking_orders(league.season_id):
        opponents[home], opponents[away] = clubs.get(away), clubs.get(home)
    moment = league.season_id, league.round_number, league.stage
    terms = league.owner_id, league.pace, league.between_sittings, league.awaits_play_again
    free = sorted(pk for pk, (manager, _) in clubs.items() if not manager)
    return {WATCHER: digest(league.owner_id, free)} | {
        str(pk): digest(moment, terms, manager, name, opponents.get(pk))
        for pk, (manager, name) in clubs.items()
        if manager
    }


def digest(*facts: object) -> str:
    return blake2s(repr(facts).encode(), digest_size=4).hexdigest()


@prepared
def _clubs(league_id: Parameter) -> QuerySet[Club, tuple[int, int | None, str]]:
    return Club.objects.filter(league=league_id).values_list("pk", "manager", "name")


@prepared
def _pairs_taking_orders(season_id: Parameter) -> QuerySet[Fixture, tuple[int, int]]:
    ahead = Fixture.objects.taking_orders().filter(round__season=season_id)
    return ahead.values_list("home", "away")
