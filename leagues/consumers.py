"""The sockets of a Game Field (one division's round, and its board) and of a friendly."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q
from django.http import Http404, QueryDict

from leagues.field.board import Board, parse_division
from leagues.models import Challenge, Friendly, League
from matches.live.consumers import RoomConsumer
from matches.live.programmes import Programme, Showing


@dataclass(frozen=True)
class GameField(Programme):
    division: int

    def load(self) -> Showing:
        league = League.objects.select_related("season").get(room=self.room_id)
        board = Board(league, self.division)
        return Showing(board.matches(), board.to_json())


class LeagueConsumer(RoomConsumer):
    def programme(self, **route: Any) -> Programme:
        league = League.objects.get(slug=route["slug"])
        query = QueryDict(self.scope["query_string"])
        division = parse_division(league, query.get("division", "1"))
        if division is None:
            raise Http404
        return GameField(league.room_id, division)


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
