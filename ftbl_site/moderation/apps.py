from importlib import import_module

from django.apps import AppConfig


class ModerationConfig(AppConfig):
    name = "ftbl_site.moderation"

    def ready(self) -> None:
        import_module("ftbl_site.moderation.receivers")
