"""The things that can be reported. Each app registers the kinds that it owns."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from django.contrib.auth.models import AnonymousUser

from ftbl_site.accounts.guests import made_up_name
from ftbl_site.accounts.models import User
from ftbl_site.moderation.signals import person_renamed
from ftbl_site.names import clean_name

Viewer = User | AnonymousUser


@dataclass(frozen=True)
class Subject:
    text: str
    person: User | None  # who answers for it
    place: str = ""


class Kind(ABC):
    name: ClassVar[str]  # stored, and part of an address
    label: ClassVar[str]
    role: ClassVar[str]  # what its person is to it
    is_name: ClassVar[bool] = False

    @abstractmethod
    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        """None if it has gone, or the viewer may not see it. No viewer means the operator."""

    @abstractmethod
    def remove(self, subject_id: int) -> None: ...

    def context(self, subject_id: int) -> list[tuple[str, str, bool]]:
        """What was said around it: each author, his words, and whether they are the subject."""
        return []


class Name(Kind):
    """Nothing can go without a name, so removing one gives it a made-up one."""

    is_name = True

    @abstractmethod
    def rename(self, subject_id: int, name: str) -> None: ...

    @abstractmethod
    def harmless_name(self, subject_id: int) -> str: ...

    def remove(self, subject_id: int) -> None:
        self.rename(subject_id, self.harmless_name(subject_id))


class PersonsName(Name):
    name, label, role = "person", "manager's name", "Belongs to"

    def find(self, subject_id: int, viewer: Viewer | None = None) -> Subject | None:
        person = User.objects.filter(pk=subject_id).first()
        return Subject(person.name, person) if person else None

    def rename(self, subject_id: int, name: str) -> None:
        person = User.objects.get(pk=subject_id)
        longest = User.BOT_NAME_LENGTH if person.is_bot else User.NAME_LENGTH
        person.name = clean_name(name, "A name", longest)
        person.save(update_fields=["name"])
        person_renamed.send(User, person=person)

    def harmless_name(self, subject_id: int) -> str:
        return made_up_name()


PERSON = PersonsName()
KINDS: dict[str, Kind] = {PERSON.name: PERSON}


def register(kind: type[Kind]) -> type[Kind]:
    KINDS[kind.name] = kind()
    return kind
