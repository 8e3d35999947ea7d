"""What a manager has done, as far as the person asking may see it."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import Q, QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from leagues.models import Achievement, Challenge, Friendly, League, Trophy
from leagues.rules.story.achievements import FEATS, Feat
from leagues.rules.table import Line
from matches import reveal
from matches.models import Room

Viewer = User | AnonymousUser


class Meeting(NamedTuple):
    rival_id: int | None  # None for a robot, or somebody whose account has gone
    scored: int
    conceded: int


def visible_leagues(viewer: Viewer) -> QuerySet[League]:
    return League.objects.filter(room__in=_visible_rooms(viewer))


def meetings(manager: User, viewer: Viewer) -> list[Meeting]:
    """Every match that he has played, in leagues and friendlies."""
    seen = _seen_by(viewer) | Q(rival__in=_ids(viewer))
    results = manager.results.filter(seen, ended_at__lte=clock.now()).order_by("ended_at", "pk")
    return list(map(Meeting._make, results.values_list("rival", "scored", "conceded")))


def trophies(manager: User, viewer: Viewer) -> QuerySet[Trophy]:
    return manager.trophies.filter(_seen_by(viewer)).order_by("-won_at", "pk")


def achievements(manager: User, viewer: Viewer) -> list[tuple[Feat, Achievement | None]]:
    """Every one that there is, with his own row if he has it."""
    his = {each.kind: each for each in manager.achievements.filter(_seen_by(viewer))}
    return [(feat, his.get(kind)) for kind, feat in FEATS.items()]


def tally(person: User, played: Iterable[Meeting]) -> Line[User]:
    line = Line(person)
    for _, scored, conceded in played:
        line.add(scored, conceded)
    return line


def head_to_head(played: list[Meeting]) -> list[Line[User]]:
    """The record against each person, the most played first."""
    against = defaultdict(list)
    for meeting in played:
        against[meeting.rival_id].append(meeting)
    rivals = User.objects.filter(pk__in=[pk for pk in against if pk]).order_by("name")
    lines = [tally(rival, against[rival.pk]) for rival in rivals]
    return sorted(lines, key=lambda line: -line.played)


def finished_friendlies(challenges: QuerySet[Challenge]) -> QuerySet[Friendly]:
    finished = reveal.finished(clock.now(), prefix="match__")
    friendlies = Friendly.objects.filter(finished, challenge__in=challenges)
    return friendlies.select_related("match", "challenge").defer("match__setup")


def as_meeting(friendly: Friendly, user_id: int) -> Meeting:
    challenge, side = friendly.challenge, friendly.side_of(user_id)
    assert side
    assert challenge.opponent_id
    rival = challenge.opponent_id if user_id == challenge.challenger_id else challenge.challenger_id
    score = reveal.score(friendly.match)
    return Meeting(rival, score[side], score[side.other])


def _visible_rooms(viewer: Viewer) -> QuerySet[Room]:
    return Room.objects.filter(Q(public=True) | Q(members__in=_ids(viewer)))


def _seen_by(viewer: Viewer) -> Q:
    """The lines of a record that were public, are his own, or come from a room that he is in."""
    his_rooms = Room.objects.filter(members__in=_ids(viewer))
    return Q(public=True) | Q(manager__in=_ids(viewer)) | Q(room__in=his_rooms)


def _ids(viewer: Viewer) -> list[int]:
    return [viewer.pk] if viewer.pk else []
