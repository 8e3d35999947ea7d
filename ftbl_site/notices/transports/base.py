"""What a transport must do, and the ways in which it can fail."""

from abc import ABC, abstractmethod
from datetime import timedelta
from typing import NamedTuple

from ftbl_site.notices import outbox
from ftbl_site.notices.messages import Message
from ftbl_site.notices.models import Recipient


class Letter(NamedTuple):
    name: str  # the same on every try, so that a receiver can tell a repeat
    message: Message
    lifetime: timedelta


class Failure(Exception):
    """This notice will never get through. The text is for whoever owns the recipient."""


class Later(Failure):
    """It may get through another time, though no sooner than the receiver has `asked`."""

    def __init__(self, words: str, asked: timedelta = timedelta(0)) -> None:
        super().__init__(words)
        self.asked = asked


class Gone(Failure):
    """No notice will ever get through to this address."""


class Transport(ABC):
    name: str

    def is_offered(self) -> bool:
        return outbox.is_open()

    @abstractmethod
    def send(self, recipient: Recipient, letter: Letter) -> None:
        """Raises a `Failure`. It runs on a thread that must not use the database."""
