"""Keeping up to date the copies of a person's name on his clubs, and on their matches."""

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
    rewrite_scoreboards(user, "")


def rewrite_scoreboards(user: User, name: str, *where: Q) -> None:
    """Call him this, or nothing, in the matches that he has played or is about to."""
    for side in ("home", "away"):
        played = Q(**{f"fixture__{side}_tenure__manager": user})
        coming = Q(**{f"fixture__{side}__manager": user}, kicked_off_at=None)
        matches = list(Match.objects.filter(played | coming, *where).only(side))
        for match in matches:
            getattr(match, side).pop("manager", None)
            getattr(match, side).update({"manager": name} if name else {})
        Match.objects.bulk_update(matches, [side], batch_size=200)
