from typing import Any

from django.core.management.base import BaseCommand, CommandError


class Command(BaseCommand):
    help = "Use `serve` instead."
    requires_system_checks = ()

    def add_arguments(self, parser: Any) -> None:
        parser.add_argument("addrport", nargs="?")

    def handle(self, *args: Any, **options: Any) -> None:
        raise CommandError("Use `serve`: runserver has no sockets, and no worker to play matches.")
