"""A manager's time at a club begins and ends here. Call these with the league locked."""

from ftbl_site import clock
from ftbl_site.accounts.models import User
from leagues.club import building
from leagues.matchday.opening import show_badge
from leagues.models import Club, Order, Tenure
from matches import calling


def begin(club: Club, user: User, name: str = "") -> None:
    """`name` is what he is called in this league, if not by his account's name."""
    club.bids.all().delete()  # a robot's offer for somebody's star
    _seat(club, Tenure.objects.create(club=club, manager=user), name or user.name)


def end(club: Club, ending: str) -> None:
    """His bids and open orders go with him, or the next manager would read and play them."""
    if tenure := club.tenure:
        tenure.bids.all().delete()
        building.hand_back(club)
        calling.dismiss(club.league.room_id, tenure.manager)
        Order.objects.filter(club=club, fixture__round__kicked_off_at=None).delete()
        tenure.ended_at, tenure.ending = clock.now(), ending
        tenure.save(update_fields=["ended_at", "ending"])
        _seat(club, None, "")


def reassign(club: Club, user: User) -> None:
    """The same person carries on under another account."""
    assert club.tenure
    club.tenure.manager = user
    club.tenure.save(update_fields=["manager"])
    _seat(club, club.tenure, club.manager_name if club.league.allows.party else user.name)


def _seat(club: Club, tenure: Tenure | None, name: str) -> None:
    club.tenure, club.manager = tenure, tenure.manager if tenure else None
    club.manager_name = name
    club.save(update_fields=["tenure", "manager", "manager_name"])
    show_badge(club)
