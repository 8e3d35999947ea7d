"""Whether a web process can take more players, judged by what those it has are costing it."""

from collections.abc import Callable
from math import exp
from time import monotonic

MEMORY = 10  # seconds; anything older counts for less and less
MOST_CPU = 0.75  # of one core; the rest is for the moments when many rounds fall due together
LONGEST_WAIT = 0.15  # seconds that a player's request waits for its turn, on average
FEWEST_REQUESTS = 200  # so that one league of 24 opening its Game Field at once proves nothing


class Load:
    """`cpu` gives the seconds spent on play so far. Waits show a machine that is shared."""

    def __init__(self, cpu: Callable[[], float], now: Callable[[], float] = monotonic) -> None:
        self._cpu, self._now = cpu, now
        self._read_at, self._cpu_then = now(), cpu()
        self._share = self._requests = self._waited = 0.0

    def is_full(self) -> bool:
        self._catch_up()
        usual_wait = self._waited / max(self._requests, FEWEST_REQUESTS)
        return self._share > MOST_CPU or usual_wait > LONGEST_WAIT

    def note_wait(self, seconds: float) -> None:
        self._catch_up()
        self._requests += 1
        self._waited += min(seconds, 1)

    def _catch_up(self) -> None:
        now, cpu = self._now(), self._cpu()
        if passed := now - self._read_at:
            kept = exp(-passed / MEMORY)
            self._share = self._share * kept + (cpu - self._cpu_then) / passed * (1 - kept)
            self._requests *= kept
            self._waited *= kept
            self._read_at, self._cpu_then = now, cpu
