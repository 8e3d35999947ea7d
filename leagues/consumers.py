"""The sockets of a league's Game Field, its big screen and its other pages, and of a friendly."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet
from django.http import Http404

from ftbl_site.prepared import Parameter, prepared
from leagues.field import lobby
from leagues.field.board import Board, parse_division
from leagues.field.stamps import dugout_stamps, page_stamp
from leagues.models import Challenge, Friendly, League
from leagues.screen.board import Screen
from matches.live.consumers import RoomConsumer
from matches.live.feeds import PlainFeed
from matches.live.programmes import Programme, Showing
from matches.reveal import Json, timestamp


@prepared
def _league_in(room_id: Parameter) -> QuerySet[League]:
    return League.objects.select_related("room", "season").filter(room=room_id)


@dataclass(frozen=True)
class GameField(Programme):
    """One division's round and its board."""

    division: int

    shows_reactions = True

    def load(self) -> Showing:
        league = _league_in.get(self.room_id)
        board = Board(league, self.division)
        around = {
            "stage": league.stage,
            "round": league.round_number,
            "awaits_play_again": league.awaits_play_again,
            "panels": board.shared_panels,
            "stamps": dugout_stamps(league),
        }
        return Showing(board.matches(), around, {"status": board.shared_status})

    def load_marks(self) -> Json:
        return {"status": Board(_league_in.get(self.room_id), self.division).shared_status}


@dataclass(frozen=True)
class WholeBoards(GameField):
    """For a client that knows nothing of marks: the status comes as a panel of each board.

    A page from version 1.0 is one, and it fails on any panel that it has no place for.
    """

    shows_reactions = False

    def load(self) -> Showing:
        league = _league_in.get(self.room_id)
        board = Board(league, self.division)
        panels = {"status": board.shared_status} | board.shared_panels
        del panels["luck"]
        return Showing(board.matches(), {"stage": league.stage, "panels": panels})


@dataclass(frozen=True)
class BigScreen(GameField):
    """The same matches, with the big screen's panels round them."""

    def load(self) -> Showing:
        league = _league_in.get(self.room_id)
        screen = Screen(league, self.division)
        around = {"scene": screen.scene, "panels": screen.panels, "billing": screen.billing}
        return Showing(Board(league, self.division).matches(), around, screen.marks)

    def load_marks(self) -> Json:
        return Screen(_league_in.get(self.room_id), self.division).marks


@dataclass(frozen=True)
class LeaguePage(Programme):
    """Any other page of a league. It is told only when to fetch itself again."""

    def load(self) -> Showing:
        return Showing([], marks=self.load_marks())

    def load_marks(self) -> Json:
        return {"stamp": page_stamp(_league_in.get(self.room_id))}


@dataclass(frozen=True)
class Lobby(LeaguePage):
    """The same, with the seats themselves, since they change with every arrival."""

    def load_marks(self) -> Json:
        league = _league_in.get(self.room_id)
        marks: Json = {"stamp": page_stamp(league), "started": league.stage != League.Stage.LOBBY}
        if not marks["started"]:
            marks |= {"seats": lobby.shared_seats(league), "stamps": lobby.manager_stamps(league)}
        return marks


class LeagueConsumer(RoomConsumer):
    def programme(self, **route: Any) -> Programme:
        league = League.objects.get(slug=route["slug"])
        show = self.query.get("show", "")
        if show == "page":
            return LeaguePage(league.room_id)
        if show == "lobby":
            return Lobby(league.room_id)
        division = parse_division(league, self.query.get("division", "1"))
        if division is None:
            raise Http404
        kind = {"field": GameField, "screen": BigScreen}.get(show, WholeBoards)
        return kind(league.room_id, division)


@dataclass(frozen=True)
class LeagueData(Programme):
    """A division's round for a program: the same matches as the Game Field, and no HTML."""

    division: int

    def load(self) -> Showing:
        league = _league_in.get(self.room_id)
        around = {
            "stage": league.stage,
            "season": league.season and league.season.number,
            "round": league.round_number,
        }
        return Showing(Board(league, self.division).matches(), around, self.load_marks())

    def load_marks(self) -> Json:
        board = Board(_league_in.get(self.room_id), self.division)
        is_waiting = board.league.stage == League.Stage.ORDERS
        return {
            "deadline": board.countdown and timestamp(board.countdown),
            "awaited": [club.pk for club in board.awaited] if is_waiting else [],
        }


class LeagueDataConsumer(RoomConsumer):
    feed_class = PlainFeed

    def programme(self, **route: Any) -> Programme:
        league = League.objects.get(slug=route["slug"])
        division = parse_division(league, self.query.get("division", "1"))
        if division is None or self.query.keys() - {"division"}:
            raise Http404
        return LeagueData(league.room_id, division)


@dataclass(frozen=True)
class FriendlyProgramme(Programme):
    def load(self) -> Showing:
        """A result stays on show until its rematch is accepted."""
        friendlies = Friendly.objects.filter(challenge__room=self.room_id).select_related("match")
        shown = friendlies.filter(Q(accepted=True) | Q(number=1)).latest()
        return Showing([shown.match], {"number": shown.number})


class FriendlyConsumer(RoomConsumer):
    def programme(self, **route: Any) -> Programme:
        return FriendlyProgramme(Challenge.objects.get(token=route["token"]).room_id)
