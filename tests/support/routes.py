from django.urls import get_resolver, reverse


def league_addresses(league, club, number=None):
    """Each route under a league, with ids of its own or else all with `number`."""
    player = league.players.first()
    ids = {"club_id": club.pk, "player_id": player and player.pk, "user_id": club.manager_id}
    routes = get_resolver().reverse_dict
    for name in sorted(each for each in routes if isinstance(each, str)):
        ((_, parameters),) = routes[name][0]
        if "slug" in parameters and (number is None or parameters[1:]):
            known = {each: number or ids.get(each) or 1 for each in parameters}
            yield reverse(name, kwargs=known | {"slug": league.slug})
