"""Real results: the clubs of one division, in the order of their table so far."""

import re
from typing import NamedTuple

from leagues.clubfiles.columns import Column
from leagues.clubfiles.names import check_room, club_name, key
from leagues.clubfiles.sheets import Row, Sheet, Unreadable, quoted
from leagues.rules.table import Line, Score, table

DASH = "[-:\u2010-\u2015\u2212]"
SCORE = re.compile(rf"(\d{{1,2}}) ?{DASH} ?(\d{{1,2}})")
WHOLE_SCORE = re.compile(rf"'?{SCORE.pattern}(?: ?\(.*\))?")
GOALS = re.compile(r"(\d{1,2})(?:[.,]0+)?")
UNPLAYED = re.compile(
    r"[\W_]*(p\W*p?|a\W*a|vs?|x\W*x|tb[acd]|n/?a|nan|null|none|ppd|pst|post(p\w*)?|canc\w*|aban\w*"
    r"|void|unplayed|not played)?[\W_]*",
    re.IGNORECASE,
)


class Standings(NamedTuple):
    lines: list[Line[str]]
    played: int
    passed_over: int


def holds_results(sheet: Sheet) -> bool:
    return {Column.HOME, Column.AWAY} <= sheet.columns.keys()


def standings(sheet: Sheet) -> Standings:
    _check_columns(sheet)
    clubs: dict[str, str] = {}
    scores: list[Score[str]] = []
    matches = [row for row in sheet.rows if not _is_remark(sheet, row)]
    for row in matches:
        home, away = (_club(sheet, row, side, clubs) for side in (Column.HOME, Column.AWAY))
        if home == away:
            raise row.fault(f"{quoted(home)} cannot play itself.")
        if goals := _goals(sheet, row):
            scores.append((home, away, *goals))
    # The alphabet stands in for lots, so that the order of the rows decides nothing.
    lines = table(sorted(clubs.values(), key=key), scores)
    return Standings(lines, len(scores), len(matches) - len(scores))


def _check_columns(sheet: Sheet) -> None:
    if not (Column.SCORE in sheet.columns or _has_goal_columns(sheet)):
        raise Unreadable(
            f"{sheet.source} has no column of scores. Head it “FT”, or use “FTHG” and “FTAG”."
        )
    divisions = [(row, sheet.value(row, Column.DIVISION)) for row in sheet.rows]
    named = [(row, division) for row, division in divisions if division and row.filled[1:]]
    for row, division in named:
        if key(division) != key(named[0][1]):
            raise row.fault(f"{quoted(division)} is a second division. Give each its own file.")


def _has_goal_columns(sheet: Sheet) -> bool:
    return {Column.HOME_GOALS, Column.AWAY_GOALS} <= sheet.columns.keys()


def _is_remark(sheet: Sheet, row: Row) -> bool:
    """A heading between rounds, a footnote or a total: it names no match."""
    sides = sheet.value(row, Column.HOME), sheet.value(row, Column.AWAY)
    lone_words = len(row.filled) == 1 and not SCORE.search(row.filled[0])
    return lone_words or (not any(sides) and len(row.filled) > 1)


def _club(sheet: Sheet, row: Row, side: Column, clubs: dict[str, str]) -> str:
    name = club_name(row, sheet.value(row, side))
    if key(name) not in clubs:
        check_room(row, name, len(clubs))
    return clubs.setdefault(key(name), name)


def _goals(sheet: Sheet, row: Row) -> tuple[int, int] | None:
    """Home and away goals, or None for a match that has not been played."""
    if _has_goal_columns(sheet):
        cells = [sheet.value(row, column) for column in (Column.HOME_GOALS, Column.AWAY_GOALS)]
        home, away = map(GOALS.fullmatch, cells)
        if home and away:
            return int(home[1]), int(away[1])
    else:
        cells = [sheet.value(row, Column.SCORE)]
        if score := WHOLE_SCORE.fullmatch(cells[0]):
            return int(score[1]), int(score[2])
    if all(len(cell) < 20 and UNPLAYED.fullmatch(cell) for cell in cells):
        return None
    raise row.fault(
        f"{' and '.join(map(quoted, cells))} is not a score such as 2-1. Leave it empty if the "
        "match was not played. If a spreadsheet turned it into a date, format the column as text."
    )
