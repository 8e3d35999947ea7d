"""How many sockets each room and each address has, over all web processes.

Only hubs hear these reports. The operator's total is kept by `presence`, since a process that has
never had a socket has no hub, and may still be asked for it.
"""

import secrets
from collections import Counter
from dataclasses import dataclass
from time import monotonic

from matches.reveal import Json

GROUP = "census"
FORGET_AFTER = 7  # seconds without a report, after which a process is taken to be dead
WORTH_REPORTING = 3  # sockets from one address; nearly all have fewer, which keeps reports small


@dataclass(frozen=True)
class Report:
    heard_at: float
    rooms: Counter[int]
    addresses: Counter[str]


class Census:
    """Each process counts its own sockets and reports them to the others every few seconds."""

    def __init__(self) -> None:
        self._name = secrets.token_hex(8)
        self._addresses: Counter[str] = Counter()
        self._others: dict[str, Report] = {}

    def add(self, address: str) -> None:
        self._addresses[address] += 1

    def remove(self, address: str) -> None:
        self._addresses[address] -= 1
        if not self._addresses[address]:
            del self._addresses[address]

    def sockets_from(self, address: str) -> int:
        return self._addresses[address] + sum(r.addresses[address] for r in self._others.values())

    def viewers_elsewhere(self, room_id: int) -> int:
        return sum(report.rooms[room_id] for report in self._others.values())

    def report(self, rooms: dict[int, int]) -> Json:
        return {
            "type": "census.report",
            "process": self._name,
            "rooms": list(rooms.items()),
            "addresses": [item for item in self._addresses.items() if item[1] >= WORTH_REPORTING],
        }

    def hear(self, message: Json) -> None:
        if message["process"] != self._name:
            rooms, addresses = Counter(dict(message["rooms"])), Counter(dict(message["addresses"]))
            self._others[message["process"]] = Report(monotonic(), rooms, addresses)

    def forget_the_silent(self) -> None:
        since = monotonic() - FORGET_AFTER
        self._others = {name: r for name, r in self._others.items() if r.heard_at > since}
