"""Noting that a manager has seen his results. Like marking news as read, it takes no lock."""

from datetime import datetime, timedelta

from ftbl_site import clock
from leagues.models import Club, Tenure
from leagues.reports.missed import Missed, missed

JUST_SETTLED = timedelta(seconds=30)


def catch_up(club: Club, until: datetime) -> None:
    """`until` is from the page that he saw, so a result that has come in since is still news."""
    until = min(until, clock.now())
    assert club.tenure_id
    Tenure.objects.filter(pk=club.tenure_id, caught_up_at__lt=until).update(caught_up_at=until)


def unless_watching(club: Club) -> Missed | None:
    """For an open Game Field, which is redrawn only while it is in view.

    If his match has ended this moment, he was there to see it.
    """
    away = missed(club)
    settled_at = away.latest.round.settled_at if away else None
    if settled_at and clock.now() - settled_at < JUST_SETTLED:
        catch_up(club, clock.now())
        return None
    return away
