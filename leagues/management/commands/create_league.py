import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from ftbl_site.names import clean_name
from ftbl_site.refusals import Refusal
from ftbl_site.server.database import set_up_database
from leagues.clubfiles.cells import CODE_PAGES
from leagues.clubfiles.reading import read_clubs
from leagues.clubfiles.sheets import MAX_BYTES, Unreadable
from leagues.hosting import founding
from leagues.models import League
from leagues.rules.presets import PRESETS, Divisions
from leagues.rules.rule_sets import RULE_SETS
from leagues.rules.shapes import LEAGUE, OFFERED
from matches.engine.registry import format_names


class Command(BaseCommand):
    help = "Make a public league. The first person to join it becomes its owner, and starts it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument("--format", choices=format_names(), default="wheel")
        parser.add_argument("--rules", choices=RULE_SETS, default="standard")
        parser.add_argument("--shape", choices=OFFERED, default=LEAGUE)
        clubs = parser.add_mutually_exclusive_group(required=True)
        clubs.add_argument("--clubs", type=int, metavar="N", help="invent 2 to 24 clubs")
        clubs.add_argument("--preset", choices=PRESETS)
        clubs.add_argument(
            "--from-file",
            nargs="+",
            action="extend",
            type=Path,
            metavar="FILE",
            help="a list of clubs, or results: one file a division, the top first",
        )
        parser.add_argument(
            "--code-page",
            choices=CODE_PAGES,
            help="of files that are not Unicode; else it is guessed",
        )
        parser.add_argument("--bots", action="store_true", help="let bots take clubs too")
        parser.add_argument("--json", action="store_true", help="print the slug and divisions")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            name = clean_name(options["name"], "A league's name", League.NAME_LENGTH)
            plan = founding.Plan(
                name,
                self._clubs(options),
                options["format"],
                rules=options["rules"],
                shape=options["shape"],
                admits_bots=options["bots"],
            )
            set_up_database()
            league = founding.found_league(plan)
        except (Unreadable, Refusal) as error:
            raise CommandError(error) from error
        divisions = _divisions(league)
        if options["json"]:
            self.stdout.write(json.dumps({"slug": league.slug, "divisions": divisions}))
            return
        for number, names in enumerate(divisions, 1):
            self.stdout.write(f"Division {number}: {', '.join(names)}")
        self.stdout.write(f"{league.name} is waiting at {league.get_absolute_url()}")

    def _clubs(self, options: dict[str, Any]) -> int | Divisions:
        if options["preset"]:
            return PRESETS[options["preset"]]
        if not options["from_file"]:
            return int(options["clubs"])
        files = [(str(path), _contents(path)) for path in options["from_file"]]
        reading = read_clubs(files, code_page=options["code_page"])
        if not options["code_page"]:
            for guess in reading.guesses:
                self.stderr.write(f"{guess} If its letters are wrong, give --code-page.")
        if not options["json"]:
            self.stdout.write("\n".join(reading.notes))
        return reading.divisions


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)  # enough to tell that it is too large
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error


def _divisions(league: League) -> list[list[str]]:
    clubs = list(league.clubs.all())
    return [
        [club.name for club in clubs if club.division == division]
        for division in range(1, league.divisions + 1)
    ]
