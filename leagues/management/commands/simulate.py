import json
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Hashable
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table

from leagues import simulation
from leagues.hosting.founding import BadLeague
from leagues.models import Fixture, League
from leagues.reports.brackets import Bracket, brackets, tables
from leagues.reports.standings import Standing
from leagues.rules.formats import FORMATS
from leagues.rules.presets import PRESETS
from leagues.rules.realism import figures
from leagues.rules.rule_sets import RULE_SETS
from leagues.rules.shapes import LEAGUE, OFFERED
from leagues.rules.table import Score

MAX_SEASONS = 1000


class Command(BaseCommand):
    help = "Play robot seasons through the real league code, on a throw-away database."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--format", choices=list(FORMATS), default="wheel")
        parser.add_argument("--rules", choices=RULE_SETS, default="standard")
        parser.add_argument("--shape", choices=OFFERED, help=f"{LEAGUE} if not given")
        clubs = parser.add_mutually_exclusive_group(required=True)
        clubs.add_argument("--clubs", type=int, help="one division of so many, playing twice")
        clubs.add_argument("--preset", choices=PRESETS)
        parser.add_argument("--seasons", type=int, default=1)
        parser.add_argument("--seed", default="0", help="the same seed gives the same output")
        parser.add_argument("--json", action="store_true", help="print every match instead")

    def handle(self, *args: Any, **options: Any) -> None:
        if not 1 <= options["seasons"] <= MAX_SEASONS:
            raise CommandError(f"--seasons must be from 1 to {MAX_SEASONS}.")
        clubs = PRESETS[options["preset"]] if options["preset"] else options["clubs"]
        shape, rules = options["shape"], options["rules"]
        with simulation.sandbox(options["seed"]):
            try:
                league = simulation.robot_league(options["format"], clubs, rules, shape or LEAGUE)
            except BadLeague as error:
                raise CommandError(
                    f"{'--preset' if options['preset'] else '--clubs'}: {error}"
                ) from error
            _play(league, options["seasons"])
            # Only on request, since scripts may rely on the keys of the default output.
            matches = _matches(league, name_winners=bool(shape) or league.rule_set.has_calls)
            if options["json"]:
                self.stdout.write(json.dumps({"matches": matches}))
            else:
                self.stdout.write(_report(league, matches))


def _play(league: League, seasons: int) -> None:
    assert league.season
    rounds = league.season.rounds.count() * seasons
    bar = Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty())
    with bar:
        task = bar.add_task("", total=rounds)
        for season in range(1, seasons + 1):
            for _ in simulation.play_season(league):
                bar.update(task, advance=1, description=f"Season {season} of {seasons}")


def _matches(league: League, name_winners: bool) -> list[dict[str, Any]]:
    columns = {
        "season": "round__season__number",
        "division": "competition__division",
        "round": "round__number",
        "home": "home__name",
        "away": "away__name",
        "home_goals": "home_goals",
        "away_goals": "away_goals",
    } | ({"passive": "passive"} if league.format_rules.has_weather else {})
    fixtures = Fixture.objects.order_by("round__season__number", "round__number", "slot")
    matches = []
    for side, shape, *row in fixtures.values_list(
        "winner", "competition__shape", *columns.values()
    ):
        match = dict(zip(columns, row, strict=True))
        if name_winners and match["division"] is None:
            match |= {"competition": shape, "winner": match[side]}
        matches.append(match)
    return matches


def _report(league: League, matches: list[dict[str, Any]]) -> str:
    assert league.season
    console = Console(width=100, markup=False, highlight=False)
    with console.capture() as capture:
        for division in range(1, league.divisions + 1):
            for name, standings in tables(league.season, division):
                console.print(
                    _table(f"{league.season}, {name or f'division {division}'}", standings)
                )
        if league.shape_rules.ends_in_cup:
            console.print(*map(_ties, brackets(league.season)))
        if league.season.cup_winner:
            console.print(f"{league.season.cup_winner} won the cup.\n")
        if not league.shape_rules.ends_in_cup:  # the figures are those of a whole table
            console.print(_figures(matches))
    return capture.get()


def _table(title: str, standings: list[Standing]) -> Table:
    numbers = [Column(name, justify="right") for name in ("P", "W", "D", "L", "F", "A", "Pts")]
    shown = Table(Column("", justify="right"), "Club", *numbers, title=title, box=box.SIMPLE_HEAD)
    for standing in standings:
        line = standing.line
        record = (line.played, line.won, line.drawn, line.lost, line.goals_for, line.goals_against)
        shown.add_row(*map(str, (line.place, standing.club.name, *record, line.points)))
    return shown


def _ties(bracket: Bracket) -> Table:
    heads = ("Round", "Home", "Score", "Away", "Winner")
    shown = Table(*heads, title=bracket.name, box=box.SIMPLE_HEAD)
    for column in bracket.columns:
        for tie in filter(None, (each.fixture for each in column.ties)):
            score, winner = f"{tie.home_goals}-{tie.away_goals}", getattr(tie, tie.winner)
            shown.add_row(column.name, tie.home.name, score, tie.away.name, winner.name)
    return shown


def _figures(matches: list[dict[str, Any]]) -> Table:
    divisions: dict[int, dict[int, list[Score[Hashable]]]] = defaultdict(lambda: defaultdict(list))
    for match in matches:
        if match["division"]:
            score = (match["home"], match["away"], match["home_goals"], match["away_goals"])
            divisions[match["division"]][match["season"]].append(score)
    heads = ("Division", "Goals", "Home wins", "Draws", "0-0", "Won by 4+", "Champion", "Bottom")
    caption = "Goals and points are per match, over all seasons."
    shown = Table(*heads, title="Figures", caption=caption, box=box.SIMPLE_HEAD)
    for division, seasons in sorted(divisions.items()):
        mean = figures(list(seasons.values()))
        shares = (mean.home_wins, mean.draws, mean.goalless, mean.thrashings)
        shown.add_row(
            str(division),
            f"{mean.goals:.2f}",
            *(f"{share:.1%}" for share in shares),
            f"{mean.champion:.2f}",
            f"{mean.bottom:.2f}",
        )
    return shown
