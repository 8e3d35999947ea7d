"""What the scripted people see of the server, as they see it."""

import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field


@dataclass
class Round:
    """One league's wait for a kick-off."""

    countdowns: list[float] = field(default_factory=list)  # each time that its screens showed
    last_ready: float = 0
    due: float | None = None

    def lateness(self, seen: float) -> float:
        """It was due when time ran out, or sooner if the last Ready and the breather were past."""
        if self.due is None:
            shortened = self.countdowns[-1] if self.countdowns[-1] <= seen else 0
            self.due = min(max(self.countdowns), max(self.last_ready, shortened))
        return seen - self.due


class Notes:
    def __init__(self) -> None:
        self.seconds: dict[str, list[float]] = defaultdict(list)  # by kind of request, or of delay
        self.failures: Counter[str] = Counter()
        self.too_late = 0  # orders that crossed with a kick-off
        self.seated: set[int] = set()
        self.told_to_wait: set[int] = set()
        self.rounds: dict[tuple[str, int], Round] = defaultdict(Round)  # by league and first match
        self.rounds_played = 0  # one for each person in each

    def took(self, kind: str, since: float) -> None:
        self.seconds[kind].append(time.time() - since)

    def overdue_rounds(self, now: float) -> int:
        """A kick-off that never came is in no percentile."""
        waiting = (each for each in self.rounds.values() if each.countdowns and each.due is None)
        return sum(now - each.countdowns[-1] > 2 for each in waiting)

    def percentile(self, kind: str, percent: int) -> float:
        values = sorted(self.seconds[kind]) or [float("nan")]
        return values[min(len(values) * percent // 100, len(values) - 1)]

    def table(self) -> str:
        lines = [f"  {'seconds':<18}{'count':>7}{'p50':>8}{'p99':>8}{'most':>8}"]
        for kind in sorted(self.seconds):
            figures = "".join(f"{self.percentile(kind, each):8.3f}" for each in (50, 99, 100))
            lines.append(f"  {kind:<18}{len(self.seconds[kind]):7}{figures}")
        return "\n".join(lines)
