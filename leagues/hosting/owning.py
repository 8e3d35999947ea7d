"""What a league's owner can do to it."""

from django.db import transaction

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from ftbl_site.tokens import new_token
from leagues.hosting import joining
from leagues.matchday import deadlines
from leagues.models import League
from leagues.rules.timetable import Timetable
from matches import rooms


class NotPossible(Refusal):
    pass


@transaction.atomic
def set_paused(league: League, paused: bool) -> None:
    """A round in play is finished first. On resuming, the wait for the next starts afresh."""
    league = _lock_hosted(league)
    league.paused = paused
    deadlines.reschedule(league)


@transaction.atomic
def set_timetable(league: League, timetable: Timetable | None) -> None:
    """Play at these times from now on or, with none, Live."""
    league = _lock_hosted(league)
    league.pace = League.Pace.SCHEDULED if timetable else League.Pace.LIVE
    league.timetable = timetable.to_json() if timetable else None
    league.sitting_rounds_left = 0
    league.clubs.update(silent_rounds=0)  # to be away from a Scheduled league is no fault
    if league.stage in (League.Stage.ORDERS, League.Stage.FINISHED):
        league.stage_since = clock.now()  # or a new sitting that has passed would be due at once
    deadlines.reschedule(league)


@transaction.atomic
def remove_member(league: League, user_id: int) -> None:
    """His club goes to a robot, and a private league closes to him."""
    league = _lock_hosted(league)
    member = league.room.members.filter(pk=user_id).first()
    if member is None:
        raise NotPossible("That person is no longer in this league.")
    if member.pk == league.owner_id:
        raise NotPossible("The owner cannot be removed. Hand the league over first.")
    joining.leave(league, member)


@transaction.atomic
def renew_invite(league: League) -> None:
    league = _lock_hosted(league)
    league.invite_token = new_token()
    league.save(update_fields=["invite_token"])
    rooms.announce(league.room_id)


@transaction.atomic
def hand_over(league: League, user_id: int) -> User:
    league = _lock_hosted(league)
    heir = User.objects.filter(pk=user_id, clubs__league=league).first()
    if heir is None:
        raise NotPossible("A league can only be handed to one of its managers.")
    league.owner = heir
    league.save(update_fields=["owner"])
    rooms.announce(league.room_id)
    return heir


@transaction.atomic
def delete(league: League) -> None:
    league = League.objects.lock(league.pk)
    rooms.announce(league.room_id)
    league.room.delete()  # and with it the league, its matches and its chat


def _lock_hosted(league: League) -> League:
    league = League.objects.lock(league.pk)
    if league.kind != League.Kind.HOSTED:
        raise NotPossible("Only a league that somebody hosts has that setting.")
    return league
