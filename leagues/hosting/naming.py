"""Keeping the copies of a person's name, beside his clubs, in step with his account."""

from django.db.models import Q

from ftbl_site.accounts.models import User
from leagues.models import Club, League
from matches.models import Match


def follow_account(user: User) -> None:
    """A name typed for a party stays as it is."""
    clubs = Club.objects.filter(manager=user).exclude(league__kind=League.Kind.PARTY)
    clubs.exclude(manager_name=user.name).update(manager_name=user.name)


def forget(user: User) -> None:
    """A deleted account's name leaves the scoreboards of the matches that it played."""
    for side in ("home", "away"):
        played = Q(**{f"fixture__{side}_tenure__manager": user})
        coming = Q(**{f"fixture__{side}__manager": user}, kicked_off_at=None)
        matches = list(Match.objects.filter(played | coming).only(side))
        for match in matches:
            getattr(match, side).pop("manager", None)
        Match.objects.bulk_update(matches, [side], batch_size=200)
