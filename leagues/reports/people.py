"""What people are called in a league."""

from collections.abc import Iterable

from ftbl_site.accounts.models import User
from leagues.models import League, Partygoer


def names_in(league: League, user_ids: Iterable[int]) -> dict[int, str]:
    """By user id. At a party it is the name typed for that room, and elsewhere the account's."""
    ids = list(user_ids)
    names = dict(User.objects.filter(pk__in=ids).values_list("pk", "name"))
    if league.allows.party:
        goers = Partygoer.objects.filter(party__league=league, user__in=ids)
        names |= dict(goers.values_list("user", "name"))
    return names


def name_in(league: League, user: User | None) -> str:
    """As `names_in`, for somebody already read. A robot has no name."""
    if user is None:
        return ""
    return names_in(league, [user.pk])[user.pk] if league.allows.party else user.name
