"""Who is acting, checked again under the league's lock.

A view checks first, but its answer may be stale by the time the write runs. So every write that a
person makes to a league starts, inside its transaction, with one of these.
"""

from django.db.models import Q, QuerySet

from ftbl_site.accounts.models import User
from ftbl_site.bulk import save_all
from ftbl_site.prepared import Parameter, prepared
from leagues.access import NotYours, owns
from leagues.models import Club, League, Tenure
from matches.rooms import may_watch


def lock_as_manager(club: Club) -> League:
    """The actor is whoever managed `club` when it was read. It is brought up to date in place."""
    league = League.objects.lock(club.league_id)
    now = _club.get(club.pk)
    if (now.tenure_id, now.manager_id) != (club.tenure_id, club.manager_id):
        raise NotYours(f"You no longer manage {now.name}, so nothing was changed.")
    if now.tenure and now.tenure.ending == Tenure.Ending.SACKED:
        raise NotYours(f"{now.name} have sacked you. Choose your next club in the Office.")
    club.league, club.tenure, club.cash = league, now.tenure, now.cash
    if now.tenure and not now.tenure.has_acted:
        now.tenure.has_acted, now.tenure.silent_rounds = True, 0
        save_all(Tenure, [now.tenure], ["has_acted", "silent_rounds"])
    return league


def lock_for(league: League, club: Club | None) -> League:
    """For what any manager may ask of his league. No club means the site itself."""
    return lock_as_manager(club) if club else League.objects.lock(league.pk)


def lock_as_owner(league: League, user: User | None) -> League:
    """No user means the operator, or the site itself."""
    league = League.objects.lock(league.pk)
    if user:
        if not owns(user, league):
            raise NotYours("You no longer own this league, so nothing was changed.")
        note_action(user.pk, Q(club__league=league))
    return league


def lock_as_visitor(league: League, user: User, invite: str = "") -> League:
    league = League.objects.lock(league.pk)
    if invite != league.invite_token and not may_watch(league.room, user):
        raise NotYours("This league is no longer open to you. Ask its owner for a new link.")
    return league


def note_action(user_id: int, where: Q) -> None:
    """Whatever a manager does shows that he is there, and so keeps his seat."""
    silent = Tenure.objects.current().filter(where, manager=user_id, has_acted=False)
    silent.update(has_acted=True, silent_rounds=0)


@prepared
def _club(club_id: Parameter) -> QuerySet[Club]:
    return Club.objects.select_related("tenure").filter(pk=club_id)
