"""A friendly's socket."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Q

from leagues.models import Challenge, Friendly
from matches.live.consumers import RoomConsumer
from matches.live.programmes import Programme, Showing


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
