"""The Game Field's socket: one division's round, and its board."""

from dataclasses import dataclass
from typing import Any

from django.http import Http404, QueryDict

from leagues.field.board import Board, parse_division
from leagues.models import League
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
