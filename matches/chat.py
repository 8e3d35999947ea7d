"""What people add to a room's commentary."""

from django.db import transaction
from django.db.models import QuerySet

from ftbl_site import names
from ftbl_site.accounts.models import User
from ftbl_site.accounts.sanctions import check_may_speak
from ftbl_site.prepared import Parameter, prepared
from ftbl_site.refusals import BadInput
from ftbl_site.web import limits
from matches.models import ChatLine, Room
from matches.reveal import Json, timestamp
from matches.rooms import announce_chat

SHOWN = 30
KEPT = 200


class BadChatLine(BadInput):
    pass


def clean(text: str) -> str:
    """One line of text, without the control characters that could hide or garble it."""
    line = names.tidy(text) if len(text) <= names.MOST_TYPED else text
    if len(line) > ChatLine.MAX_LENGTH:
        raise BadChatLine(
            f"That text has {len(line)} characters. A chat line holds {ChatLine.MAX_LENGTH}."
        )
    if names.is_blank(line):
        raise BadChatLine("Write some text to send.")
    if names.has_piled_marks(line):
        raise BadChatLine(f"A letter can have at most {names.MOST_MARKS} accents.")
    return line


def say(room: Room, author: User, text: str) -> ChatLine:
    text = clean(text)
    check_may_speak(author)
    limits.spend("chat", author.pk)
    with transaction.atomic():
        announce_chat(room.pk)
        line = room.chat.create(author=author, text=text)
        room.chat.filter(pk__in=room.chat.order_by("-pk").values("pk")[KEPT:]).delete()
    return line


def latest(room_id: int) -> list[Json]:
    """The lines on show, oldest first. Each browser hides the authors that its user has muted."""
    return [
        {
            "id": line.pk,
            "author": {"id": line.author_id, "name": line.author.name},
            "text": line.text,
            "at": timestamp(line.created_at),
        }
        for line in reversed(_newest(room_id))
    ]


@prepared
def _newest(room_id: Parameter) -> QuerySet[ChatLine]:
    return ChatLine.objects.filter(room=room_id).select_related("author").order_by("-pk")[:SHOWN]
