from importlib import import_module

from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "ftbl_site.accounts"

    def ready(self) -> None:
        import_module("ftbl_site.accounts.receivers")
