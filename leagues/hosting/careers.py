"""Starting a career at the bottom of the pyramid, and moving from club to club within it."""

from itertools import chain, count

from django.db import transaction

from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.careers import board, offers
from leagues.hosting import founding, joining
from leagues.matchday import seasons, tenures
from leagues.models import League, Tenure
from leagues.rules.happenings import Appointed
from leagues.rules.presets import PRESETS
from matches import rooms
from matches.engine.formats import Rules

PRESET = "england-2002"
STARTING_CLUBS = PRESETS[PRESET][-1]
# The choices that name no player, and so can follow a manager to his next club.
HABITS = ("rest_below", "standing_order", "standing_plan")


class NoSuchJob(Refusal):
    pass


@transaction.atomic
def start_career(
    user: User, format: str, level: int, club_name: str, rules: str = Rules.STANDARD
) -> League:
    plan = founding.Plan(
        name=_unused_name(user, f"{club_name} career"),
        clubs=PRESETS[PRESET],
        format=format,
        rules=rules,
        public=False,
        management=True,
        level=level,
        play_offs=True,
        kind=League.Kind.CAREER,
    )
    league = founding.found_league(plan, user)
    joining.join(league, user, league.clubs.get(name=club_name, division=league.divisions).pk)
    founding.start(league)
    allow_sackings(league, user)
    league.sackings = True
    return league


@transaction.atomic
def allow_sackings(league: League, user: User) -> None:
    """It cannot be undone, or nobody would ever be sacked."""
    league = actors.lock_as_owner(league, user)
    assert league.allows.office
    league.sackings = True
    league.save(update_fields=["sackings"])
    rooms.announce(league.room_id)


@transaction.atomic
def take_job(league: League, user: User, club_id: int) -> None:
    """Move to a club that has made an offer, and begin the next season. Only he moves."""
    league = actors.lock_as_owner(league, user)
    old = league.clubs.select_related("tenure").get(manager=user)
    if old.pk == club_id:
        return  # a second tap
    offer = offers.open_to(old).filter(club=club_id).first()
    if offer is None:
        raise NoSuchJob(f"That job is not on offer now. You manage {old}.")
    assert old.tenure
    new = league.clubs.get(pk=club_id)
    # Or he could put his best players up for sale, and buy them at his new club.
    old.players.update(asking_price=None)
    habits = {name: getattr(old.tenure, name) for name in HABITS}
    tenures.end(old, old.tenure.ending or Tenure.Ending.MOVED)
    tenures.begin(new, user)
    new.tenures.current().update(**habits)
    board.tell(new, Appointed(new.name))
    if league.name.startswith(f"{old.name} career"):
        league.name = _unused_name(user, f"{new.name} career")
        league.save(update_fields=["name"])
    seasons.play_again(league, by=new)


def _unused_name(user: User, name: str) -> str:
    """A second career with one club is numbered, so that he can tell the two apart."""
    taken = set(user.owned_leagues.values_list("name", flat=True))
    names = chain([name], (f"{name} {number}" for number in count(2)))
    return next(each for each in names if each not in taken)
