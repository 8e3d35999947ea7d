"""Tables and results as CSV. Only settled fixtures are read, so nothing is given away."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from leagues.models import Fixture, Season
from leagues.reports.standings import all_standings

Row = Sequence[str | int]

FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def table_rows(season: Season) -> Iterator[Row]:
    """Where a cup decides the season, its order, with each club's record in all its matches."""
    by_cup = season.shape_rules.ends_in_cup
    yield (
        *("Division", "Place", "Club", "Played", "Won", "Drawn", "Lost"),
        *("Goals for", "Goals against", "Goal difference", "Points"),
        *(["Reached"] if by_cup else []),
    )
    for standing in all_standings(season):
        line = standing.line
        yield (
            *(standing.entry.division, line.place, standing.club.name),
            *(line.played, line.won, line.drawn, line.lost),
            *(line.goals_for, line.goals_against, line.goal_difference, line.points),
            *([standing.reached] if by_cup else []),
        )


def result_rows(season: Season) -> Iterator[Row]:
    """Goals have a column each, because a spreadsheet takes 2-1 for a date."""
    yield "Round", "Date (UTC)", "Division", "Home", "Home goals", "Away goals", "Away", "Winner"
    by_cup = season.shape_rules.ends_in_cup  # then the round's name tells the plate from the cup
    settled = Fixture.objects.settled().filter(round__season=season)
    for fixture in settled.select_related("competition", "round", "home", "away").order_by(
        "round__number", "slot"
    ):
        home, away = fixture.home.name, fixture.away.name
        yield (
            *(fixture.round_name, f"{fixture.round.kicked_off_at:%Y-%m-%d %H:%M}"),
            fixture.division or ("Cup" if by_cup else fixture.competition.name),
            *(home, fixture.home_goals or 0, fixture.away_goals or 0, away),
            {"home": home, "away": away}.get(fixture.winner, ""),
        )


SHEETS = {"table": table_rows, "results": result_rows}


def to_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_inert, row) for row in rows)
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _inert(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(FORMULA_STARTS) else cell
