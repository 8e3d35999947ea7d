"""Taking a robot's club, and handing it back."""

from django.db import transaction

from ftbl_site import names
from ftbl_site.accounts.models import User
from ftbl_site.accounts.sanctions import check_may_speak
from ftbl_site.names import BadName as BadName
from ftbl_site.refusals import Refusal
from leagues import actors
from leagues.hosting import dressing
from leagues.matchday import absence, deadlines, tenures
from leagues.matchday.opening import show_badge
from leagues.models import Club, Fixture, League, Tenure
from leagues.reports.cup_runs import knocked_out
from leagues.rules import clubs as club_rules
from leagues.rules.pyramid import MAX_CLUBS
from matches import rooms


class NoSeat(Refusal):
    code = "no_seat"


class NotAdmitted(Refusal):
    status = 403
    code = "not_admitted"


class CannotLeave(Refusal):
    status = 403
    code = "cannot_leave"


@transaction.atomic
def ask_to_join(league: League, user: User, club_id: int | None = None, invite: str = "") -> Club:
    """For somebody who comes by himself. A private league needs him to be in it, or invited."""
    return join(actors.lock_as_visitor(league, user, invite), user, club_id)


@transaction.atomic
def join(league: League, user: User, club_id: int | None = None) -> Club:
    """Seat `user` at the club he asks for, or at a fitting one. In the lobby he may swap."""
    league = League.objects.lock(league.pk)
    own = league.clubs.filter(manager=user).first()
    if own and club_id in (None, own.pk):
        return own
    if own and league.stage != League.Stage.LOBBY:
        raise NoSeat(f"You already manage {own.name} in this league.")
    if not league.allows.joining and user.pk != league.owner_id:
        raise NoSeat("This league is for watching only.")
    if user.is_bot and not league.admits_bots:
        raise NotAdmitted("This league is for people. Bots join only where a host allows them.")
    if league.is_for_bots and not user.is_bot:
        raise NotAdmitted("This league is for bots. You can still watch.")
    club = _choose(league, user, club_id)
    if own:
        tenures.end(own, Tenure.Ending.LEFT)
    tenures.begin(club, user)
    league.room.members.add(user)
    if league.owner_id is None and league.allows.owner_tools and not user.is_bot:
        league.owner = user
    deadlines.reschedule(league)
    return club


def takes_managers(league: League) -> bool:
    """Whether people may join."""
    return league.allows.joining and not league.is_for_bots


def has_room(league: League) -> bool:
    """For a person."""
    return takes_managers(league) and has_free_club(league)


def has_free_club(league: League) -> bool:
    return league.clubs.filter(manager=None).exists() or _can_grow(league)


@transaction.atomic
def ask_to_watch(league: League, user: User, invite: str) -> None:
    admit_watcher(actors.lock_as_visitor(league, user, invite), user)
    rooms.announce(league.room_id)


def admit_watcher(league: League, user: User) -> None:
    """An invite opens a private league to its holder, even with no club to take."""
    league.room.members.add(user)


@transaction.atomic
def leave(league: League, user: User, ending: str = Tenure.Ending.LEFT) -> None:
    """Hand the club back, and the league, if it is his, to its longest-serving manager."""
    league = League.objects.lock(league.pk)
    if league.allows.office:
        raise CannotLeave("A career cannot be left to a robot. Delete it in its settings instead.")
    if club := league.clubs.filter(manager=user).first():
        tenures.end(club, ending)
    league.room.members.remove(user)
    if league.owner_id == user.pk:
        people = league.clubs.filter(manager__is_bot=False)
        heir = people.order_by("tenure__began_at", "number").first()
        league.owner_id = heir.manager_id if heir else None
    deadlines.reschedule(league)


@transaction.atomic
def rename(club: Club, name: str) -> None:
    name = names.clean_name(name, "A club's name", club_rules.NAME_LENGTH)
    actors.lock_as_manager(club)
    if club.manager:
        check_may_speak(club.manager)
    give_name(club, name)


def give_name(club: Club, name: str) -> None:
    """With the league locked, and a name that is clean."""
    league = club.league
    others = league.clubs.exclude(pk=club.pk).values_list("name", flat=True)
    if names.name_key(name) in map(names.name_key, others):
        raise BadName(f"Another club in this league is already called {name}.")
    club.name = name
    club.save(update_fields=["name"])
    show_badge(club)
    rooms.announce(league.room_id)


def add_club(league: League) -> Club:
    others = list(league.clubs.all())
    number = others[-1].number + 1
    club = Club(league=league, number=number, quality=club_rules.MEAN_SKILL[0])
    club.name = invent_name(league, number)
    club.colours, club.chosen_crest = dressing.free_look(club, others)
    club.save()
    return club


def invent_name(league: League, number: int) -> str:
    """For the club of this number, and unlike any in the league."""
    taken = list(league.clubs.values_list("name", flat=True))
    return club_rules.invent_clubs(1, league.random("club", number), taken)[0].name


def _can_grow(league: League) -> bool:
    in_lobby = league.stage == League.Stage.LOBBY
    return in_lobby and league.invented_clubs and league.clubs.count() < MAX_CLUBS


def _choose(league: League, user: User, club_id: int | None) -> Club:
    free = list(league.clubs.filter(manager=None))
    if club_id is not None:
        if club := next((club for club in free if club.pk == club_id), None):
            return club
        raise NoSeat("That club is not free. Somebody may just have taken it: pick another.")
    if free:
        kept_for = absence.silent_managers(league)
        meets_a_person = _rounds_until_a_person(league)
        out = knocked_out(league)
        return min(
            free,
            key=lambda club: (
                kept_for.get(club.pk) != user.pk,
                club.pk in out,
                club.pk in kept_for,
                meets_a_person.get(club.pk, float("inf")),
                -club.division,
            ),
        )
    if _can_grow(league):
        return add_club(league)
    raise NoSeat("Every club in this league has a manager. You can still watch.")


def _rounds_until_a_person(league: League) -> dict[int, int]:
    """For each robot's club, the first round still to come in which it plays a person."""
    ahead = Fixture.objects.filter(round__season=league.season_id, round__kicked_off_at=None)
    people = set(league.clubs.exclude(manager=None).values_list("pk", flat=True))
    meetings = ahead.order_by("-round__number").values_list("round__number", "home", "away")
    return {
        away if home in people else home: number
        for number, home, away in meetings
        if (home in people) != (away in people)
    }
