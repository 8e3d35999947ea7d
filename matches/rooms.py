"""Who may watch a room, and how its viewers are told to look again."""

from functools import partial

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser
from django.db import transaction
from django.db.models import F, QuerySet
from django.http import Http404
from django.utils.crypto import salted_hmac

from ftbl_site.prepared import Parameter, prepared
from matches.live.layer import nudge, nudge_own
from matches.models import Match, Room

Visitor = AbstractBaseUser | AnonymousUser
LARGEST_ID = 2**63 - 1


def may_watch(room: Room, user: Visitor) -> bool:
    return room.public or (user.is_authenticated and bool(_membership(room.pk, user.pk)))


def visible_room(room_id: int, user: Visitor) -> Room:
    """To an outsider, a private room is one that does not exist."""
    room = Room.objects.filter(pk=room_id).first()
    if room is None or not may_watch(room, user):
        raise Http404("No room has this id.")
    return room


def visible_match(match_id: int, user: Visitor) -> Match:
    match = _match.first(match_id)
    if match is None or not may_watch(match.room, user):
        raise Http404("No match has this id.")
    return match


def announce(room_id: int) -> None:
    """Call inside any write that viewers should see, or that changes who may watch."""
    _increment(room_id, "version", "board_version")


def announce_marks(room_id: int) -> None:
    """Who is ready has changed, and perhaps the countdown, but nothing else."""
    _increment(room_id, "version")


def announce_chat(room_id: int) -> None:
    """Chat has a version of its own, so that talking never redraws a table."""
    _increment(room_id, "chat_version")


def announce_to(room_id: int, user_id: int, tab: str = "") -> None:
    """Tell one person's open pages, and nobody else's, of a change that `tab` has made."""
    transaction.on_commit(partial(nudge_own, room_id, own_key(room_id, user_id), tab))


def own_key(room_id: int, user_id: int) -> str:
    """What a socket shows to be told of this person's changes. It saves reading his session."""
    return salted_hmac(__name__, f"{room_id}/{user_id}", algorithm="sha256").hexdigest()[:24]


def _increment(room_id: int, *versions: str) -> None:
    Room.objects.filter(pk=room_id).update(**{each: F(each) + 1 for each in versions})
    transaction.on_commit(partial(nudge, room_id))


@prepared
def _match(match_id: Parameter) -> QuerySet[Match]:
    return Match.objects.select_related("room").filter(pk=match_id)


@prepared
def _membership(room_id: Parameter, user_id: Parameter) -> QuerySet[Room, int]:
    return Room.objects.filter(pk=room_id, members=user_id).values_list("pk", flat=True)
