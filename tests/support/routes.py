from functools import cache

from django.urls import URLResolver, get_resolver, reverse

# A private league has none even for its owner. tests/leagues/views/test_sharing.py tries them.
CARDS = {"league_card", "match_card"}


@cache
def routes():
    """The names of each route's arguments, by its own name. The admin's are left out."""
    return dict(_walk(get_resolver()))


def league_addresses(league, club, number=None):
    """Each route under a league, with ids of its own or else all with `number`."""
    return [path for _, path in league_routes(league, club, number)]


def league_routes(league, club, number=None):
    """The same, with their names."""
    player = league.players.first()
    ids = {"club_id": club.pk, "player_id": player and player.pk, "user_id": club.manager_id}
    for name, arguments in routes().items():
        if "slug" in arguments and (number is None or arguments[1:]):
            known = {each: number or ids.get(each) or 1 for each in arguments}
            yield name, reverse(name, kwargs=known | {"slug": league.slug})


def _walk(resolver, prefix="", inherited=()):
    for each in resolver.url_patterns:
        arguments = (*inherited, *each.pattern.regex.groupindex)
        if not isinstance(each, URLResolver):
            yield f"{prefix}{each.name}", arguments
        elif each.namespace != "admin":
            yield from _walk(each, f"{each.namespace}:" if each.namespace else prefix, arguments)
