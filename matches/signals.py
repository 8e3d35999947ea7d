from django.db.models.signals import post_delete
from django.dispatch import receiver

from matches.models import ChatLine
from matches.rooms import announce_chat


@receiver(post_delete, sender=ChatLine)
def withdraw_chat_line(instance: ChatLine, **_: object) -> None:
    """A line leaves every screen however it is deleted: by an owner, or with its author."""
    announce_chat(instance.room_id)
