"""What a notice says, as plain text. Each transport dresses it for its own service."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.conf import settings


class Line(NamedTuple):
    text: str
    path: str = ""

    @property
    def link(self) -> str:
        return self.path and f"{settings.FTBL_URL}{self.path}"


@dataclass(frozen=True)
class Message:
    title: str
    lines: Sequence[Line]  # the first one's path is where a tap on the whole notice leads

    def to_json(self) -> dict[str, Any]:
        return {"title": self.title, "lines": self.lines}

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "Message":
        return cls(data["title"], [Line(*line) for line in data["lines"]])


def fit(lines: Sequence[str], most: int) -> str:
    """As many whole lines as there is room for, counted in bytes so as to be safe in any unit."""
    for kept in range(len(lines), 0, -1):
        rest = [f"And {len(lines) - kept} more."] if kept < len(lines) else []
        if len((text := "\n".join([*lines[:kept], *rest])).encode()) <= most:
            return text
    return lines[0].encode()[:most].decode(errors="ignore")
