"""What the lead's phone can do, and how the lead passes to another."""

from datetime import timedelta

from django.db import transaction

from ftbl_site import clock
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from ftbl_site.tokens import new_token
from leagues import actors
from leagues.access import NotYours
from leagues.club import squads
from leagues.hosting import founding, joining
from leagues.matchday import deadlines, seasons
from leagues.models import League, Party, Partygoer
from leagues.parties import codes, seating
from leagues.rules.pyramid import MAX_CLUBS, MIN_CLUBS
from leagues.rules.shapes import LEAGUE
from matches import rooms

TIME_TO_ANSWER = timedelta(seconds=20)
FEW_CLUBS = 4  # a league of no more than these is played twice over, or it would end too soon

Stage = League.Stage


class NotPossible(Refusal):
    pass


@transaction.atomic
def start(league: League, by: User, shape: str, format: str) -> None:
    """The first game, or another. A second tap finds it begun, and does nothing."""
    league = _lock_as_lead(league, by)
    if league.stage not in (Stage.LOBBY, Stage.FINISHED):
        return
    _seat_everybody(league)
    league.shape, league.format, league.paused = shape, format, False
    league.legs = legs_for(shape, league.clubs.count())
    league.save()
    if league.stage == Stage.LOBBY:
        founding.start(league)
    else:
        squads.deal_squads(league, list(league.clubs.filter(players=None)))
        seasons.play_again(league)


def legs_for(shape: str, clubs: int) -> int:
    return 2 if shape == LEAGUE and clubs <= FEW_CLUBS else 1


def clubs_in_next_game(league: League) -> int:
    """One for each person, and a robot for an odd number. Clubs that have played stay."""
    people = league.party.goers.present().count()
    kept = league.clubs.count() if league.season_id else MIN_CLUBS
    return min(max(founding.clubs_at_the_start(people), kept), MAX_CLUBS)


@transaction.atomic
def set_paused(league: League, by: User, paused: bool) -> None:
    """A round in play is finished first."""
    league = _lock_as_lead(league, by)
    league.paused = paused
    deadlines.reschedule(league)


@transaction.atomic
def set_locked(league: League, by: User, locked: bool) -> None:
    league = _lock_as_lead(league, by)
    Party.objects.filter(league=league).update(locked=locked)
    rooms.announce(league.room_id)


@transaction.atomic
def renew_code(league: League, by: User) -> None:
    """For the lead, or for the big screen, which may have waited hours for its first guest."""
    league = actors.lock_as_visitor(league, by)
    party = league.party
    if by.pk not in (league.owner_id, party.screen_id):
        raise NotYours("Only the lead can get a new code.")
    if party.has_expired:
        codes.renew(party)
        party.save()
        league.invite_token = new_token()  # the old QR code must not come back to life
        league.save(update_fields=["invite_token"])
        rooms.announce(league.room_id)


@transaction.atomic
def remove(league: League, by: User, user_id: int) -> None:
    league = _lock_as_lead(league, by)
    if user_id == by.pk:
        raise NotPossible("You cannot remove yourself. Leave the party instead.")
    seating.show_out(league, _goer(league, user_id), Partygoer.Ending.REMOVED)


@transaction.atomic
def pass_lead(league: League, by: User, user_id: int) -> None:
    """Passing it to himself is how he turns down somebody who has asked for it."""
    league = _lock_as_lead(league, by)
    _make_lead(league, _goer(league, user_id))


@transaction.atomic
def claim_lead(league: League, user: User) -> None:
    """The first call asks for it. If the lead has not answered in time, a second takes it.

    So a lead who is in the kitchen, or whose battery is flat, holds nobody up for long.
    """
    league, goer = seating.lock_as_goer(league, user)
    party = league.party
    claimant = party.present_claimant
    is_due = party.claim_ends_at is not None and party.claim_ends_at <= clock.now()
    if league.owner_id in (None, user.pk) or (claimant == goer and is_due):
        _make_lead(league, goer)
    elif claimant is None or is_due:
        party.claimant, party.claim_ends_at = goer, clock.now() + TIME_TO_ANSWER
        party.save()
        rooms.announce(league.room_id)
    elif claimant != goer:
        raise NotPossible(f"{claimant} has just asked for the lead.")


def _lock_as_lead(league: League, user: User) -> League:
    """Whatever he does shows that he is there, which ends any claim to the lead."""
    league = actors.lock_as_owner(league, user)
    _end_claim(league)
    return league


def _make_lead(league: League, goer: Partygoer) -> None:
    _end_claim(league)
    league.owner_id = goer.user_id
    league.save(update_fields=["owner"])
    rooms.announce(league.room_id)


def _end_claim(league: League) -> None:
    Party.objects.filter(league=league).update(claimant=None, claim_ends_at=None)


def _goer(league: League, user_id: int) -> Partygoer:
    for goer in league.party.goers.present():
        if goer.user_id == user_id:
            return goer
    raise NotPossible("That person is no longer at the party.")


def _seat_everybody(league: League) -> None:
    for goer in league.party.goers.present().exclude(user__clubs__league=league):
        seating.give_club(league, goer)
    wanted = clubs_in_next_game(league)
    for spare in league.clubs.filter(manager=None)[: max(league.clubs.count() - wanted, 0)]:
        spare.delete()  # its person left the lobby
    if league.clubs.count() < wanted:
        joining.add_club(league)
