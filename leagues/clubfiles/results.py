"""Real results: the clubs of a division, in the order of their table so far."""

import re
from collections import defaultdict
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from leagues.clubfiles.columns import Column
from leagues.clubfiles.headings import is_heading, rank
from leagues.clubfiles.names import check_room, club_name, key, stem, without_notes
from leagues.clubfiles.sheets import Row, Sheet, quoted
from leagues.rules.pyramid import MAX_CLUBS
from leagues.rules.table import Line, Score, table

DASH = "[-:\u2010-\u2015\u2212]"
SCORE = re.compile(rf"(\d{{1,2}}) ?{DASH} ?(\d{{1,2}})")
WHOLE_SCORE = re.compile(rf"'?{SCORE.pattern}(?: ?\(.*\))?")
# "15:00" and "2:01" are times, though "0:12" is a score. From 10:00 on, a round one is a kick-off.
TIME = re.compile(r"(?!\d:1[0-4]$)\d{1,2}:\d\d(?::00)?")
KICK_OFF = re.compile(r"(?:1\d|2[0-3]):(?:00|15|30|45)(?::00)?")
NOT_LEAGUE = re.compile(r"\b(?:cup|play-?offs?|friendly|friendlies)\b", re.IGNORECASE)
COUNTS_SOMETHING_ELSE = re.compile(
    r"round|week|wk|day|no\b|num|pitch|match|game|id$|#|div|tier", re.I
)
GOALS = re.compile(r"(\d{1,2})(?:[.,]0+)?(?:[eE]\+0+)?")
UNPLAYED = re.compile(
    r"[\W_]*(p\W*p?|a\W*a|vs?|x\W*x|tb[acd]|n/?a|nan|null|none|ppd|pst|post(p\w*)?|canc\w*|aban\w*"
    r"|bye|void|unplayed|not played)?[\W_]*",
    re.IGNORECASE,
)


class Standings(NamedTuple):
    lines: list[Line[str]]
    played: int
    passed_over: int


def holds_results(sheet: Sheet) -> bool:
    return {Column.HOME, Column.AWAY} <= sheet.columns.keys()


def by_division(sheet: Sheet) -> list[Sheet]:
    """The sheet's matches, a sheet to each division, the top first. Cup ties are left out."""
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in sheet.rows:
        if not _is_remark(sheet, row):
            groups[sheet.label(row).casefold()].append(row)
    labels = [label for label in groups if not NOT_LEAGUE.search(label)] or list(groups)
    named = [label for label in labels if label]
    if not named[1:]:
        return [replace(sheet, rows=[row for label in labels for row in groups[label]])]
    ranks = {label: rank(label) or (label, 0) for label in labels}
    for label in labels:
        row = groups[label][0]
        if not label:
            raise row.fault("the division is missing.")
        if ranks[label][0] != ranks[named[0]][0]:
            raise row.fault(
                f"{quoted(sheet.label(row))} is a second division, and nothing says which is "
                "higher. Number them from 1, or give each its own file."
            )
    return [
        replace(sheet, rows=[row for each in labels if ranks[each] == one for row in groups[each]])
        for one in sorted(set(ranks.values()))
    ]


def standings(sheet: Sheet) -> Standings:
    _check_columns(sheet)
    clubs = _Clubs(sheet)
    scores: list[Score[str]] = []
    matches = [row for row in sheet.rows if not _is_remark(sheet, row)]
    for row in matches:
        home, away = clubs.meeting_in(row)
        if home and away and (goals := _goals(sheet, row)):
            scores.append((home, away, *goals))
    clubs.check_namesakes()
    # The alphabet stands in for lots, so that the order of the rows decides nothing.
    lines = table(sorted(clubs.first_seen, key=key), scores)
    return Standings(lines, len(scores), len(matches) - len(scores))


class _Clubs:
    """A division's clubs, each under the first spelling that the file gives."""

    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.first_seen: dict[str, Row] = {}
        self._by_key: dict[str, str] = {}
        self._by_cell: dict[str, str] = {}  # so that a name is cleaned once, not in every row
        self._met: set[tuple[str, str]] = set()

    def meeting_in(self, row: Row) -> tuple[str, str]:
        """Home and away. One is "" in a bye."""
        home = self._named(row, self.sheet.value(row, Column.HOME))
        away = self._named(row, self.sheet.value(row, Column.AWAY))
        if home and home == away:
            raise row.fault(f"{quoted(home)} cannot play itself.")
        self._met.add((home, away))
        return home, away

    def check_namesakes(self) -> None:
        """Only a meeting shows that "Rovers (B)" is another club, not Rovers with a note."""
        if self.sheet.is_own_download:
            return
        apart = {stem(home) for home, away in self._met if stem(home) == stem(away)}
        first: dict[str, str] = {}
        for name, row in self.first_seen.items():
            if (other := first.setdefault(stem(name), name)) != name and stem(name) not in apart:
                raise row.fault(
                    f"{quoted(name)} and {quoted(other)} could be one club with a note. Delete "
                    "the note, or if they are two clubs write them without brackets."
                )

    def _named(self, row: Row, cell: str) -> str:
        if cell not in self._by_cell:
            text = without_notes(self.sheet, cell)
            if text != cell:
                return text and self._named(row, text)
            self._by_cell[cell] = self._add(row, club_name(row, text))
        return self._by_cell[cell]

    def _add(self, row: Row, name: str) -> str:
        if key(name) not in self._by_key:
            self.first_seen[name] = row
            if len(self._by_key) >= MAX_CLUBS:
                self.check_namesakes()  # the likelier cause of too many
            check_room(row, name, len(self._by_key))
        return self._by_key.setdefault(key(name), name)


def _check_columns(sheet: Sheet) -> None:
    """A list of fixtures needs no scores, but scores under an unknown heading must not be lost."""
    if Column.SCORE in sheet.columns or _has_goal_columns(sheet):
        return
    others = [
        at for at, name in enumerate(sheet.headings) if not COUNTS_SOMETHING_ELSE.search(name)
    ]
    for row in sheet.rows:
        scores = [at for at in others if _score(row.cell(at))]
        goals = [at for at in others if GOALS.fullmatch(row.cell(at))]
        if scores or goals[1:]:
            raise row.fault(
                f"there is no column of scores, yet {quoted(row.cell((scores or goals)[0]))} looks "
                f"like one. The headings are {', '.join(map(quoted, sheet.headings[:12]))}. Head "
                "it “Score”, or two columns “Home goals” and “Away goals”."
            )


def _has_goal_columns(sheet: Sheet) -> bool:
    return Column.HOME_GOALS in sheet.columns and Column.AWAY_GOALS in sheet.columns


def _is_remark(sheet: Sheet, row: Row) -> bool:
    """A heading between rounds, a footnote or a total: it names no match."""
    home, away = row.cell(sheet.columns[Column.HOME]), row.cell(sheet.columns[Column.AWAY])
    if home and away:
        return False
    first, *others = row.filled
    if others:
        return not (home or away)
    if is_heading(first) and ":" not in first and not first.casefold().startswith("total"):
        raise row.fault(
            f"{quoted(first)} seems to start another division. Head each “Division 1”, "
            "“Division 2”, or give each its own file."
        )
    return not SCORE.search(first)


@lru_cache
def _score(cell: str) -> tuple[int, int] | None:
    found = None if TIME.fullmatch(cell) else WHOLE_SCORE.fullmatch(cell)
    return (int(found[1]), int(found[2])) if found else None


def _goals(sheet: Sheet, row: Row) -> tuple[int, int] | None:
    """Home and away goals, or None for a match that has not been played."""
    if _has_goal_columns(sheet):
        cells = [sheet.value(row, column) for column in (Column.HOME_GOALS, Column.AWAY_GOALS)]
        home, away = map(GOALS.fullmatch, cells)
        if home and away:
            return int(home[1]), int(away[1])
    else:
        cells = [sheet.value(row, Column.SCORE)]
        if score := _score(cells[0]):
            return score
        if KICK_OFF.fullmatch(cells[0]):
            return None
    if all(len(cell) < 20 and UNPLAYED.fullmatch(cell) for cell in cells):
        return None
    raise row.fault(
        f"{' and '.join(map(quoted, cells))} is not a score such as 2-1. Leave it empty if the "
        "match was not played. If a spreadsheet turned it into a date or a time, "
        "format the column as text."
    )
