"""Coming to a party, getting a club there, and going."""

from django.db import transaction

from ftbl_site import names
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.access import NotYours
from leagues.hosting import dressing, joining
from leagues.matchday import deadlines, tenures
from leagues.matchday.opening import show_badge
from leagues.models import Club, Fixture, League, Party, Partygoer
from leagues.parties import kits
from leagues.rules.pyramid import MAX_CLUBS
from matches import rooms

MOST_PEOPLE = 2 * MAX_CLUBS  # those beyond the clubs predict
CLUB_ENDINGS = ("United", "City", "Rovers", "Athletic", "Town", "Rangers", "Albion")


class Closed(Refusal):
    pass


def clean_name(text: str) -> str:
    return names.clean_name(text, "A name", Partygoer.NAME_LENGTH)


@transaction.atomic
def arrive(league: League, user: User, invite: str, name: str, kit: int | None = None) -> Partygoer:
    """In the lobby he gets a club at once. Later he predicts until the next game."""
    name = clean_name(name)
    league = actors.lock_as_visitor(league, user, invite)
    party = league.party
    if goer := party.goers.present().filter(user=user).first():
        return goer
    check_door(party, user)
    check_name_is_free(party, name)
    party.goers.filter(user=user).delete()  # he was here earlier, and now joins the end of the line
    goer = party.goers.create(user=user, name=name)
    league.room.members.add(user)
    if seats_at_once(league):
        give_club(league, goer, kit)
    league.owner_id = league.owner_id or user.pk
    deadlines.reschedule(league)
    return goer


def check_door(party: Party, user: User | None) -> None:
    """For somebody who is not in the room."""
    if user and party.goers.filter(user=user, ending=Partygoer.Ending.REMOVED).exists():
        raise Closed("The lead has removed you from this party.")
    if party.has_expired:
        raise Closed("This code has expired. The lead can get a new one on their phone.")
    if party.locked:
        raise Closed("The room is locked. The lead can unlock it on their phone.")
    if party.goers.present().count() >= MOST_PEOPLE:
        raise Closed(f"This party is full: it holds {MOST_PEOPLE} people.")


def check_name_is_free(party: Party, name: str) -> None:
    taken = party.goers.present().values_list("name", flat=True)
    if names.name_key(name) in map(names.name_key, taken):
        raise names.BadName(f"Somebody here is already called {name}. Add an initial.")


def seats_at_once(league: League) -> bool:
    people = league.clubs.exclude(manager=None)
    return league.stage == League.Stage.LOBBY and people.count() < MAX_CLUBS


def give_club(league: League, goer: Partygoer, kit: int | None = None) -> None:
    """Before a game, with the league locked. He stays without one if all 24 are taken."""
    if club := league.clubs.filter(manager=None).first():
        _seat(club, goer, kit)
    elif league.clubs.count() < MAX_CLUBS:
        _seat(joining.add_club(league), goer, kit)


def robot_to_take_over(league: League) -> Club | None:
    """One that has a match to come."""
    ahead = Fixture.objects.filter(round__season=league.season_id, round__kicked_off_at=None)
    robots = league.clubs.filter(manager=None)
    return (robots.filter(home_fixtures__in=ahead) | robots.filter(away_fixtures__in=ahead)).first()


@transaction.atomic
def take_over(league: League, user: User) -> None:
    """A latecomer carries on with a robot's club, and its results so far."""
    league, goer = lock_as_goer(league, user)
    if league.clubs.filter(manager=user).exists():
        return
    club = robot_to_take_over(league)
    if club is None:
        raise joining.NoSeat("No robot is left in this game. You get a club in the next one.")
    _seat(club, goer, None)
    deadlines.reschedule(league)


@transaction.atomic
def leave(league: League, user: User) -> None:
    show_out(*lock_as_goer(league, user), Partygoer.Ending.LEFT)


def show_out(league: League, goer: Partygoer, ending: str) -> None:
    """A robot plays on for him, under another name: his own may be why he was removed."""
    club = league.clubs.filter(manager=goer.user).first()
    goer.ending = ending
    goer.save(update_fields=["ending"])
    joining.leave(league, goer.user, ending)
    league.refresh_from_db()
    if club:
        club.refresh_from_db()
        club.name = joining.invent_name(league, club.number)
        club.save(update_fields=["name"])
        show_badge(club)
    if league.party.screen_id == goer.user_id:
        league.room.members.add(goer.user)  # or the big screen would go dark
    if league.owner_id is None and (heir := league.party.goers.present().first()):
        League.objects.filter(pk=league.pk).update(owner=heir.user_id)
    rooms.announce(league.room_id)


def lock_as_goer(league: League, user: User) -> tuple[League, Partygoer]:
    league = actors.lock_as_visitor(league, user)
    if goer := league.party.goers.present().filter(user=user).first():
        return league, goer
    raise NotYours("You are no longer at this party, so nothing was changed.")


def _seat(club: Club, goer: Partygoer, kit: int | None) -> None:
    """The club takes his name, so that commentary and results tell the room who is meant."""
    # Kits that people have made for themselves could rule out every one of ours.
    look = kits.free_kit(club.league, kit) or club.look
    club.name = f"{goer.name} {CLUB_ENDINGS[club.number % len(CLUB_ENDINGS)]}"
    club.save(update_fields=["name"])
    tenures.begin(club, goer.user, goer.name)
    dressing.dress(club, look)
