"""When a Scheduled league plays: chosen weekdays and local times in a named zone."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from itertools import count
from typing import Any
from zoneinfo import ZoneInfo

from leagues.rules.story.words import listed

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


@dataclass(frozen=True)
class Timetable:
    weekdays: tuple[int, ...]  # Monday is 0
    times: tuple[time, ...]
    zone: str
    rounds: int = 1  # played one after another at each sitting

    def __post_init__(self) -> None:
        if not (self.weekdays and self.times and set(self.weekdays) <= set(range(7))):
            raise ValueError("A timetable needs a time of day and weekdays from 0 to 6.")

    def __str__(self) -> str:
        days = [f"{WEEKDAYS[day]}s" for day in sorted(self.weekdays)]
        times = [f"{each:%H:%M}" for each in sorted(self.times)]
        when = "Every day" if len(days) == len(WEEKDAYS) else listed(days)
        return f"{when} at {listed(times)} {self.zone}"

    def to_json(self) -> dict[str, Any]:
        return {
            "weekdays": list(self.weekdays),
            "times": [f"{each:%H:%M}" for each in self.times],
            "zone": self.zone,
            "rounds": self.rounds,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Timetable":
        times = tuple(map(time.fromisoformat, data["times"]))
        return cls(tuple(data["weekdays"]), times, data["zone"], data["rounds"])

    def next_sitting(self, after: datetime) -> datetime:
        """The first sitting strictly later than `after`, in UTC."""
        return next(self.sittings(after))

    def sittings(self, after: datetime) -> Iterator[datetime]:
        """Every later sitting.

        A time that the clocks skip is played an hour on, and one they repeat is played once.
        """
        zone = ZoneInfo(self.zone)
        # From yesterday, because a skipped time can spill over midnight.
        for days in count(-1):
            day = after.astimezone(zone).date() + timedelta(days=days)
            if day.weekday() in self.weekdays:
                moments = {datetime.combine(day, at, zone).astimezone(UTC) for at in self.times}
                yield from sorted(moment for moment in moments if moment > after)
