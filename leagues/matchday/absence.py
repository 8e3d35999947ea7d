"""A club whose manager has gone, or has fallen silent, goes back to a robot."""

from ftbl_site.accounts.models import User
from ftbl_site.tokens import new_token
from leagues.models import Club, League, Order

SILENT_ROUNDS = 3


def free_silent_seats(league: League) -> None:
    """Only among strangers playing live does an absent manager lose his seat."""
    if league.pace == League.Pace.LIVE and league.room.public:
        for club in league.clubs.filter(silent_rounds__gte=SILENT_ROUNDS):
            if not club.orders.filter(fixture__round__kicked_off_at=None).exists():
                hand_to_robot(club, former=club.manager)


def hand_to_robot(club: Club, former: User | None = None) -> None:
    Order.objects.filter(club=club, fixture__round__kicked_off_at=None).delete()
    club.bids.all().delete()  # or its next manager would read them, and pay for them
    club.manager, club.former_manager, club.joined_at = None, former, None
    club.silent_rounds, club.standing_order, club.formation, club.lineup = 0, None, "", None
    club.calendar_token = new_token()
    club.save()
