"""What a socket shows. Apps that build on matches subclass `Programme`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from matches.models import Match
from matches.reveal import Json


@dataclass(frozen=True)
class Showing:
    """The matches on show, which the hub reveals by the clock, and whatever goes around them."""

    matches: Sequence[Match]
    board: Json | None = None
    marks: Json | None = None  # the small part that changes often, such as who is ready


@dataclass(frozen=True)
class Programme(ABC):
    """A frozen dataclass of ids. Viewers whose programmes are equal share one feed."""

    room_id: int

    shows_reactions: ClassVar[bool] = False

    @abstractmethod
    def load(self) -> Showing:
        """Read the database, in a thread, once for each version of the room.

        Every viewer gets the result, so it holds nothing personal and nothing secret. Raising
        `ObjectDoesNotExist` closes their sockets.
        """

    def load_marks(self) -> Json | None:
        """Read the marks alone, when only they have changed. Needed if `load` gives any."""
        return None


@dataclass(frozen=True)
class OneMatch(Programme):
    match_id: int

    def load(self) -> Showing:
        return Showing([Match.objects.get(pk=self.match_id)])
