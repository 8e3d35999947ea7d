import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from matches.engine.verify import Unverifiable, disagreements

LARGEST_FILE = 1_000_000
DISAGREES, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = "Recompute a finished match from its API document. Exits 0 only if all of it agrees."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="what /api/v1/matches/{id} gave, or - for standard input")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        try:
            document = _read(file)
            faults = disagreements(document)
        except Unverifiable as error:
            raise CommandError(f"{file}: {error}", returncode=UNREADABLE) from error
        if faults:
            lines = [f"{file} does not verify.", *faults]
            raise CommandError("\n  ".join(lines), returncode=DISAGREES)
        result = "{home[name]} {score[home]}-{score[away]} {away[name]}".format(**document)
        self.stdout.write(self.style.SUCCESS(f"Verified: {result}"))
        self.stdout.write(f"The seed fits the commitment {document['commitment']}.")
        self.stdout.write(f"All {len(document['events'])} events follow from it and the setup.")


def _read(file: str) -> Any:
    try:
        with sys.stdin.buffer if file == "-" else Path(file).open("rb") as source:
            content = source.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Unverifiable(f"{error.strerror}.") from error
    if len(content) > LARGEST_FILE:
        raise Unverifiable("This is over 1 MB, far more than any match.")
    try:
        return json.loads(content)
    except (RecursionError, ValueError) as error:
        raise Unverifiable(f"This is not JSON ({error}).") from error
