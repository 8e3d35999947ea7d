"""From files to divisions, each strongest first."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from leagues.clubfiles.cells import CODE_PAGES
from leagues.clubfiles.headings import rank
from leagues.clubfiles.lists import Listed, listed_clubs
from leagues.clubfiles.names import check_room, key
from leagues.clubfiles.results import by_division, holds_results, standings
from leagues.clubfiles.sheets import Sheet, Unreadable, quoted, read_sheet
from leagues.rules.presets import Divisions, Entrant
from leagues.rules.pyramid import MAX_DIVISIONS, MIN_CLUBS


@dataclass(frozen=True)
class Reading:
    divisions: Divisions
    notes: list[str]  # what was made of each file, for the preview
    sources: list[str] = field(default_factory=list)  # the files, the top first
    guesses: list[str] = field(default_factory=list)  # which code page each old file was read in


class _Part(NamedTuple):
    """A whole list, or one division's results."""

    clubs: list[Listed]
    note: str


def read_clubs(
    files: Sequence[tuple[str, bytes]], *, code_page: str | None = None, in_order: bool = True
) -> Reading:
    """Read named files. Each is the next division down, unless it says otherwise.

    Files that are not `in_order` are sorted by the divisions that they name, or else by name.
    """
    if len(files) > MAX_DIVISIONS:
        raise Unreadable(f"A league has at most {MAX_DIVISIONS} divisions, so as many files.")
    sheets = [read_sheet(source, data, code_page) for source, data in files]
    sheets = sheets if in_order else _top_first(sheets)
    divisions: dict[int, list[Listed]] = defaultdict(list)
    notes: list[str] = []
    seen: dict[str, Listed] = {}
    for clubs, note in (part for sheet in sheets for part in _read(sheet)):
        notes.append(note)
        position = max(divisions, default=0) + 1
        for club in clubs:
            division = divisions[club.division or position]
            _check_new(club, seen.setdefault(key(club.name), club))
            check_room(club.row, club.name, len(division))
            division.append(club)
    _check_shape(divisions)
    return Reading(
        [_ranked(divisions[number]) for number in sorted(divisions)],
        notes,
        [sheet.source for sheet in sheets],
        [
            f"{sheet.source} is not Unicode, and was read as {CODE_PAGES[sheet.code_page]}."
            for sheet in sheets
            if sheet.code_page
        ],
    )


def _top_first(sheets: list[Sheet]) -> list[Sheet]:
    def by_name(sheet: Sheet) -> str:
        return re.sub(r"\d+", lambda number: number[0].zfill(9), sheet.source.casefold())

    def by_label(sheet: Sheet) -> tuple[str, int] | None:
        return next(filter(None, (rank(sheet.label(row)) for row in sheet.rows[:9])), None)

    sheets = sorted(sheets, key=by_name)
    if all(map(by_label, sheets)):
        sheets.sort(key=lambda sheet: by_label(sheet) or ())
    return sheets


def _read(sheet: Sheet) -> list[_Part]:
    parts = (
        [*map(_from_results, by_division(sheet))] if holds_results(sheet) else [_from_list(sheet)]
    )
    if not all(part.clubs for part in parts):
        raise Unreadable(f"{sheet.source} has no clubs in it.")
    title = (
        f"; lines before line {sheet.title[-1].line + 1} taken for a title" if sheet.title else ""
    )
    tab = f"; only the sheet {quoted(sheet.chosen_tab)} was read" if sheet.chosen_tab else ""
    return [_Part(clubs, f"{sheet.source}: {note}{title}{tab}.") for clubs, note in parts]


def _from_results(sheet: Sheet) -> _Part:
    lines, played, passed_over = standings(sheet)
    clubs = [Listed(sheet.first_with(line.club), line.club) for line in lines]
    if not played:
        return _Part(clubs, f"{len(clubs)} clubs, in alphabetical order as there are no results")
    results = "1 result" if played == 1 else f"{played} results"
    note = f"{len(clubs)} clubs, in the order of their table after {results}"
    if passed_over:
        note += f"; {passed_over} unplayed or postponed passed over"
    return _Part(clubs, note)


def _from_list(sheet: Sheet) -> _Part:
    clubs = listed_clubs(sheet)
    rated = any(club.rating is not None for club in clubs)
    return _Part(
        clubs, f"{len(clubs)} clubs, {'by rating' if rated else 'the first the strongest'}"
    )


def _check_new(club: Listed, first: Listed) -> None:
    if first is not club:
        where = f"{first.row.source}, line {first.row.line}"
        raise club.row.fault(f"{quoted(club.name)} is there already ({where}).")


def _check_shape(divisions: dict[int, list[Listed]]) -> None:
    for expected, number in enumerate(sorted(divisions), 1):
        first = divisions[number][0]
        if number > MAX_DIVISIONS:
            raise first.row.fault(f"a league has at most {MAX_DIVISIONS} divisions.")
        if number != expected:
            raise first.row.fault(f"this is division {number}, but there is no {expected}.")
        if len(divisions[number]) < MIN_CLUBS:
            raise first.row.fault(
                f"{quoted(first.name)} has nobody to play: a division needs {MIN_CLUBS} clubs."
            )


def _ranked(clubs: list[Listed]) -> list[Entrant]:
    unrated = [club for club in clubs if club.rating is None]
    if 0 < len(unrated) < len(clubs):
        raise unrated[0].row.fault(
            f"{quoted(unrated[0].name)} has no rating. Rate all of a division's clubs, or none."
        )
    ranked = sorted(clubs, key=lambda club: club.rating or 0, reverse=True)
    return [Entrant(club.name, club.rating) for club in ranked]
