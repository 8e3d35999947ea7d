"""What can be reported in a league, and how the operator removes it."""

from django.db.models import Q, Value
from django.db.models.functions import Concat, Substr

from ftbl_site import names
from ftbl_site.moderation.subjects import Kind, Name, Subject, Viewer, register
from leagues.hosting import joining, naming
from leagues.models import Achievement, Club, League, Partygoer, Tenure, Trophy
from leagues.rules.clubs import NAME_LENGTH
from matches import rooms
from matches.models import ChatLine, Room

LINES_AROUND = 2


@register
class Line(Kind):
    name, label, role = "chat", "chat line", "Said by"

    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        line = ChatLine.objects.select_related("room", "author").filter(pk=subject_id).first()
        if line is None or not _may_see(line.room, viewer):
            return None
        league = League.objects.filter(room=line.room).first()
        return Subject(line.text, line.author, league.name if league else "")

    def remove(self, subject_id: int) -> None:
        ChatLine.objects.filter(pk=subject_id).delete()

    def context(self, subject_id: int) -> list[tuple[str, str, bool]]:
        chat = ChatLine.objects.filter(room__chat=subject_id).select_related("author")
        before = chat.filter(pk__lt=subject_id).order_by("-pk")[:LINES_AROUND]
        onward = chat.filter(pk__gte=subject_id).order_by("pk")[: LINES_AROUND + 1]
        lines = *reversed(before), *onward
        return [(line.author.name, line.text, line.pk == subject_id) for line in lines]


@register
class LeaguesName(Name):
    name, label, role = "league", "league's name", "Owned by"

    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        league = League.objects.select_related("room", "owner").filter(pk=subject_id).first()
        if league is None or not _may_see(league.room, viewer):
            return None
        return Subject(league.name, league.owner)

    def rename(self, subject_id: int, name: str) -> None:
        """Its address stays, since invites, calendars and open pages hold it."""
        name = names.clean_name(name, "A league's name", League.NAME_LENGTH)
        league = League.objects.lock(subject_id)
        League.objects.filter(pk=league.pk).update(name=name)
        titled = league.room.matches.filter(title__startswith=league.name)
        titled.update(title=Concat(Value(name), Substr("title", len(league.name) + 1)))
        for record in Trophy, Achievement:
            record.objects.filter(room=league.room_id).update(league_name=name)
        rooms.announce(league.room_id)

    def harmless_name(self, subject_id: int) -> str:
        return f"League {subject_id}"


@register
class ClubsName(Name):
    name, label, role = "club", "club's name", "Last managed or hosted by"

    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        club = Club.objects.select_related("league__room").filter(pk=subject_id).first()
        if club is None or not _may_see(club.league.room, viewer):
            return None
        # A robot's club was named by the last person who had it, or else in the owner's list.
        last = Tenure.objects.filter(club=club).order_by("pk").last()
        return Subject(club.name, last.manager if last else club.league.owner, club.league.name)

    def rename(self, subject_id: int, name: str) -> None:
        name = names.clean_name(name, "A club's name", NAME_LENGTH)
        _rename_club(_locked_club(subject_id), name)

    def harmless_name(self, subject_id: int) -> str:
        club = Club.objects.get(pk=subject_id)
        return joining.invent_name(club.league, club.number)


@register
class PartyName(Name):
    name, label, role = "party", "name at a party", "Typed by"

    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        goer = Partygoer.objects.select_related("party__league__room").filter(pk=subject_id).first()
        if goer is None or not _may_see(goer.party.league.room, viewer):
            return None
        return Subject(goer.name, goer.user, goer.party.league.name)

    def rename(self, subject_id: int, name: str) -> None:
        name = names.clean_name(name, "A name", Partygoer.NAME_LENGTH)
        goer = Partygoer.objects.select_related("party").get(pk=subject_id)
        league = League.objects.lock(goer.party.league_id)
        others = goer.party.goers.present().exclude(pk=goer.pk).values_list("name", flat=True)
        if names.name_key(name) in map(names.name_key, others):
            raise names.BadName(f"Somebody at that party is already called {name}.")
        Partygoer.objects.filter(pk=goer.pk).update(name=name)
        league.clubs.filter(manager=goer.user).update(manager_name=name)
        if club := league.clubs.filter(manager=goer.user, name__startswith=goer.name).first():
            _rename_club(club, (name + club.name[len(goer.name) :])[:NAME_LENGTH].rstrip())
        naming.rewrite_scoreboards(goer.user, name, Q(room=league.room_id))
        rooms.announce(league.room_id)

    def harmless_name(self, subject_id: int) -> str:
        return f"Fan {subject_id}"[: Partygoer.NAME_LENGTH]


def _rename_club(club: Club, name: str) -> None:
    for record in Trophy, Achievement:
        record.objects.filter(room=club.league.room_id, club_name=club.name).update(club_name=name)
    joining.give_name(club, name)


def _locked_club(club_id: int) -> Club:
    league_id = Club.objects.values_list("league", flat=True).get(pk=club_id)
    return League.objects.lock(league_id).clubs.get(pk=club_id)


def _may_see(room: Room, viewer: Viewer | None) -> bool:
    return viewer is None or rooms.may_watch(room, viewer)
