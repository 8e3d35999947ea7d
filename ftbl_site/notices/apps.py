from importlib import import_module

from django.apps import AppConfig


class NoticesConfig(AppConfig):
    name = "ftbl_site.notices"

    def ready(self) -> None:
        import_module("ftbl_site.notices.receivers")
