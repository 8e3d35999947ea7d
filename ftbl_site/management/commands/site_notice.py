from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management import BaseCommand, CommandError

from ftbl_site.moderation import site_notices
from ftbl_site.moderation.acting import Operator
from ftbl_site.refusals import Refusal

MOST_MINUTES = 365 * 24 * 60


class Command(BaseCommand):
    help = "Show a notice on every open page, or take it down."

    def add_arguments(self, parser: ArgumentParser) -> None:
        either = parser.add_mutually_exclusive_group(required=True)
        either.add_argument("text", nargs="?")
        either.add_argument("--take-down", action="store_true")
        parser.add_argument("--minutes", type=int, help="By default, until it is taken down.")

    def handle(self, text: str | None, minutes: int | None, **options: Any) -> None:
        if text is None:
            site_notices.take_down(Operator(None))
            self.stdout.write("No notice is up.")
            return
        if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
            raise CommandError(f"--minutes is from 1 to {MOST_MINUTES}, not {minutes}.")
        try:
            site_notices.post(Operator(None), text, timedelta(minutes=minutes or 0))
        except Refusal as refusal:
            raise CommandError(str(refusal)) from None
        self.stdout.write("The notice is up.")
