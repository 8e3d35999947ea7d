from importlib import import_module

from django.apps import AppConfig


class LeaguesConfig(AppConfig):
    name = "leagues"

    def ready(self) -> None:
        import_module("leagues.health")
        import_module("leagues.reportable")
        import_module("leagues.signals")
        import_module("leagues.tasks")  # `deadlines` queues them by name
