"""Gathering reactions, so that a feed's viewers get a few short messages however many react."""

from time import monotonic

from matches.reveal import Json

MOST_IN_A_MESSAGE = 8
LEAST_REST = 0.3  # seconds between messages
WRITES_A_SECOND = 1000  # so a larger crowd gets its messages less often


class Gathering:
    def __init__(self) -> None:
        self._waiting: list[Json] = []
        self._sent_at = float("-inf")

    def add(self, reaction: Json) -> None:
        if len(self._waiting) < MOST_IN_A_MESSAGE:
            self._waiting.append(reaction)

    def take(self, viewers: int) -> list[Json]:
        """Those to send now, which is none while the feed rests."""
        rest = max(LEAST_REST, viewers / WRITES_A_SECOND)
        if not self._waiting or monotonic() - self._sent_at < rest:
            return []
        taken, self._waiting, self._sent_at = self._waiting, [], monotonic()
        return taken
