"""What a manager has done, as far as the person asking may see it."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from django.contrib.auth.models import AnonymousUser
from django.db.models import F, Q, QuerySet

from ftbl_site import clock
from ftbl_site.accounts.models import User
from leagues.models import Challenge, Entry, Fixture, Friendly, League
from leagues.rules.table import Line
from matches import reveal
from matches.models import Room

Viewer = User | AnonymousUser


class Meeting(NamedTuple):
    rival_id: int
    scored: int
    conceded: int


def visible_leagues(viewer: Viewer) -> QuerySet[League]:
    return League.objects.filter(room__in=_visible_rooms(viewer))


def honours(manager: User, viewer: Viewer) -> QuerySet[Entry]:
    """Seasons that he ended with a title, promotion or the cup, the latest first."""
    won = Q(place=1) | Q(next_division__lt=F("division")) | Q(season__cup_winner=F("club"))
    entries = manager.entries.filter(won, season__league__in=visible_leagues(viewer))
    return entries.select_related("club", "season__league").order_by("-season__finished_at")


def head_to_head(manager: User, viewer: Viewer) -> list[Line[User]]:
    """His record against each person, in leagues and friendlies, the most played first."""
    meetings = defaultdict(list)
    for meeting in (*_fixtures(manager, viewer), *_friendlies(manager, viewer)):
        meetings[meeting.rival_id].append(meeting)
    lines = [Line(rival) for rival in User.objects.filter(pk__in=meetings).order_by("name")]
    for line in lines:
        for _, scored, conceded in meetings[line.club.pk]:
            line.add(scored, conceded)
    return sorted(lines, key=lambda line: -line.played)


def finished_friendlies(challenges: QuerySet[Challenge]) -> QuerySet[Friendly]:
    friendlies = Friendly.objects.filter(challenge__in=challenges, match__ends_at__lte=clock.now())
    return friendlies.select_related("match", "challenge").defer("match__setup")


def as_meeting(friendly: Friendly, user_id: int) -> Meeting:
    challenge, side = friendly.challenge, friendly.side_of(user_id)
    assert side
    assert challenge.opponent_id
    rival = challenge.opponent_id if user_id == challenge.challenger_id else challenge.challenger_id
    score = reveal.score(friendly.match)
    return Meeting(rival, score[side], score[side.other])


def _visible_rooms(viewer: Viewer) -> QuerySet[Room]:
    return Room.objects.filter(Q(public=True) | Q(members__in=[viewer.pk] if viewer.pk else []))


def _fixtures(manager: User, viewer: Viewer) -> Iterator[Meeting]:
    settled = Fixture.objects.settled().filter(round__season__league__in=visible_leagues(viewer))
    for own, other in (("home", "away"), ("away", "home")):
        between_people = {f"{own}_manager": manager, f"{other}_manager__isnull": False}
        columns = f"{other}_manager", f"{own}_goals", f"{other}_goals"
        yield from map(Meeting._make, settled.filter(**between_people).values_list(*columns))


def _friendlies(manager: User, viewer: Viewer) -> Iterator[Meeting]:
    challenges = Challenge.objects.of(manager).filter(room__in=_visible_rooms(viewer))
    return (as_meeting(friendly, manager.pk) for friendly in finished_friendlies(challenges))
