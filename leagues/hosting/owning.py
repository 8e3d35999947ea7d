"""What a league's owner can do to it. `by` is the person asking; without one, the operator."""

from django.db import transaction

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from ftbl_site.tokens import new_token
from leagues import actors
from leagues.hosting import joining, tidying
from leagues.ladder import rating
from leagues.matchday import absence, deadlines, tenures
from leagues.models import Club, League, Tenure
from leagues.rules.timetable import Timetable
from matches import rooms


class NotPossible(Refusal):
    pass


@transaction.atomic
def set_paused(league: League, paused: bool, by: User | None = None) -> None:
    """A round in play is finished first. On resuming, the wait for the next starts afresh."""
    league = _lock_hosted(league, by)
    league.paused = paused
    deadlines.reschedule(league)


def set_timetable(league: League, timetable: Timetable | None) -> None:
    """Play at these times from now on or, with none, Live."""
    set_pace(league, League.Pace.SCHEDULED if timetable else League.Pace.LIVE, timetable)


@transaction.atomic
def set_pace(
    league: League, pace: str, timetable: Timetable | None = None, by: User | None = None
) -> None:
    league = _lock_hosted(league, by)
    league.pace_rules.reset(league)
    league.pace, league.former_timetable = pace, league.timetable or league.former_timetable
    league.timetable = timetable.to_json() if timetable else None
    absence.forgive_silence(league)  # rounds missed at another pace must not cost a seat
    if league.stage in (League.Stage.ORDERS, League.Stage.FINISHED):
        league.stage_since = clock.now()  # or a new sitting that has passed would be due at once
    deadlines.reschedule(league)


@transaction.atomic
def set_call_seconds(league: League, seconds: int, by: User | None = None) -> None:
    """From the next kick-off."""
    league = _lock_hosted(league, by)
    league.call_seconds = seconds
    league.save(update_fields=["call_seconds"])
    rooms.announce(league.room_id)


@transaction.atomic
def set_admits_bots(league: League, admits: bool, by: User | None = None) -> None:
    """Closing the league to bots hands their clubs to robots."""
    league = _lock_hosted(league, by)
    league.admits_bots = admits
    league.save(update_fields=["admits_bots"])
    if not admits:
        for bot in league.room.members.filter(is_bot=True):
            joining.leave(league, bot, Tenure.Ending.REMOVED)
    rooms.announce(league.room_id)


@transaction.atomic
def remove_member(league: League, user_id: int, by: User | None = None) -> None:
    """His club goes to a robot, and a private league closes to him."""
    league = _lock_hosted(league, by)
    member = league.room.members.filter(pk=user_id).first()
    if member is None:
        raise NotPossible("That person is no longer in this league.")
    if member.pk == league.owner_id:
        raise NotPossible("The owner cannot be removed. Hand the league over first.")
    joining.leave(league, member, Tenure.Ending.REMOVED)


@transaction.atomic
def renew_invite(league: League, by: User | None = None) -> None:
    league = _lock_hosted(league, by)
    league.invite_token = new_token()
    league.save(update_fields=["invite_token"])
    rooms.announce(league.room_id)


@transaction.atomic
def hand_over(league: League, user_id: int, by: User | None = None) -> User:
    league = _lock_hosted(league, by)
    heir = User.objects.filter(pk=user_id, clubs__league=league).first()
    if heir is None:
        raise NotPossible("A league can only be handed to one of its managers.")
    if heir.is_bot:
        raise NotPossible("A bot cannot own a league.")
    league.owner = heir
    league.save(update_fields=["owner"])
    rooms.announce(league.room_id)
    return heir


@transaction.atomic
def dismiss_manager(club: Club) -> None:
    """The operator's tool. He stays in the league, and owns it still if he did."""
    league = League.objects.lock(club.league_id)
    if league.allows.office:
        raise NotPossible("A career cannot be left to a robot. Delete it instead.")
    tenures.end(league.clubs.get(pk=club.pk), Tenure.Ending.REMOVED)
    deadlines.reschedule(league)


@transaction.atomic
def delete_chat_line(league: League, line_id: int, by: User | None = None) -> None:
    actors.lock_as_owner(league, by).room.chat.filter(pk=line_id).delete()


@transaction.atomic
def delete(league: League, by: User | None = None) -> None:
    league = actors.lock_as_owner(league, by)
    if by and rating.is_at_stake(league):
        raise NotPossible("A rated match is in play. Pause the league, and delete it at full time.")
    rooms.announce(league.room_id)
    tidying.erase(league)


def _lock_hosted(league: League, by: User | None) -> League:
    league = actors.lock_as_owner(league, by)
    if not league.allows.owner_tools:
        raise NotPossible("Only a league that somebody hosts has that setting.")
    return league
