"""What all of a manager's building decisions share: the check that he may make them."""

from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.club.books import Books
from leagues.models import Club, League, Round


class NoBuilding(Refusal):
    code = "no_building"


def check_open(league: League) -> None:
    if not league.has_building:
        raise NoBuilding("This league plays without training, youth, building and loans.")
    if league.season_id is None:
        raise NoBuilding("The league has not started yet.")


def lock(club: Club) -> League:
    """Start a write. The club is brought up to date in place."""
    league = actors.lock_as_manager(club)
    check_open(league)
    club.refresh_from_db(fields=["division", "ground", "academy", "treatment_room", "loan"])
    return league


def open_books(league: League) -> Books:
    """For a write between two rounds, which is dated with the next."""
    return Books(league, Round.objects.current(league).get())
