"""What every kind of happening has, and how one is read back from its stored facts."""

from dataclasses import dataclass
from typing import Any, ClassVar

Facts = dict[str, Any]

_KINDS: dict[str, type["Happening"]] = {}


@dataclass(frozen=True)
class Happening:
    kind: ClassVar[str]
    topic: ClassVar[str]  # the heading that it has as news
    needs_decision: ClassVar[bool] = False  # a skip to the next decision stops for it

    def __init_subclass__(cls, kind: str, topic: str = "") -> None:
        cls.kind, cls.topic = kind, topic
        _KINDS[kind] = cls

    @property
    def facts(self) -> Facts:
        return {"kind": self.kind, **vars(self)}

    @property
    def text(self) -> str:
        """A sentence for its manager. It never gives away a score."""
        return self.note

    @property
    def note(self) -> str:
        """A few words for the ledger, if it moved cash."""
        return ""


def read(facts: Facts) -> Happening:
    fields = dict(facts)
    return _KINDS[fields.pop("kind")](**fields)


@dataclass(frozen=True)
class Worded(Happening, kind="worded"):
    """Known only by its words, as is all that release 1.0 stored."""

    words: str

    @property
    def note(self) -> str:
        return self.words
