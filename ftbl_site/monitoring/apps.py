from importlib import import_module

from django.apps import AppConfig


class MonitoringConfig(AppConfig):
    name = "ftbl_site.monitoring"

    def ready(self) -> None:
        import_module("ftbl_site.monitoring.receivers")
