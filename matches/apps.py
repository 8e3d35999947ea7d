from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_delete


class MatchesConfig(AppConfig):
    name = "matches"

    def ready(self) -> None:
        post_delete.connect(withdraw_chat_line, sender="matches.ChatLine")


def withdraw_chat_line(instance: Any, **kwargs: Any) -> None:
    """A line leaves every screen however it is deleted: by an owner, or with its author."""
    from matches.rooms import announce_chat  # models cannot be imported before the apps are ready

    announce_chat(instance.room_id)
