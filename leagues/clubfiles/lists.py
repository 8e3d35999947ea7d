"""Lists of clubs: a name a line, or columns for name, division and rating."""

import re
from typing import NamedTuple

from leagues.clubfiles.columns import UNDERSTOOD, Column
from leagues.clubfiles.headings import division_headed, is_heading
from leagues.clubfiles.names import club_name, key, stem, without_notes
from leagues.clubfiles.sheets import Row, Sheet, quoted
from leagues.rules.pyramid import MAX_CLUBS, MAX_DIVISIONS

MAX_ROWS = 5 * MAX_CLUBS * MAX_DIVISIONS
BULLET = re.compile(r"^(?:[-*+\u2013] |[•·] ?|[a-z][.)] )")
# "1.", "2)", "#3 - " and so on. A lone "1. FC" belongs to the club, so every line must have one.
NUMBER = re.compile(r"^[#(]?(\d{1,2})(?: ?[.):=\u2013-] ?| )(?=\S)")
GERMAN_FIRST = re.compile(r"1\. ?[A-Z]{2,3}\b")
# Champions, promoted, relegated, qualified, play-off winners, eliminated.
TABLE_MARK = re.compile(r" ?\([CPRQOE](?:, ?[CPRQOE])*\)$")
MATCH = re.compile(r"\S (?:\d{1,2} ?[-:\u2013] ?\d{1,2}|vs?\.?) \S")
FIGURE = re.compile(r"(?:[:=]| [-\u2013\u2014]|[-\u2013\u2014] ) ?\d+(?:[.,]\d+)?%?$")
# These can be part of a name, as in "Schalke 04", so they count only when every line has one.
SECOND_PART = re.compile(r"[ (\[-]\d+(?:\.\d+)?(?: ?pts| points)?[)\]]?$| [-\u2013\u2014] .+")
DIVISION = re.compile(r"(\d{1,3})(?:[.,]0+)?")
RATING = re.compile(r"\d{1,9}(?:[.,]\d{1,20})?(?:[eE][-+]?\d{1,2})?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Listed(NamedTuple):
    row: Row
    name: str
    division: int | None = None
    rating: float | None = None


def listed_clubs(sheet: Sheet) -> list[Listed]:
    if sheet.rows[MAX_ROWS:]:
        _check_bare_names(sheet, sheet.rows[:1])
        raise sheet.rows[MAX_ROWS].fault(
            f"the list is too long: a league holds at most {MAX_CLUBS * MAX_DIVISIONS} clubs."
        )
    _check_bare_names(sheet, sheet.rows)
    _check_separators(sheet)
    rows = [row for row in sheet.rows if _is_club(sheet, row)]
    names = [without_notes(sheet, _name_cell(sheet, row)) for row in rows]
    places = [sheet.value(row, Column.PLACE).strip(".=") for row in rows]
    if not sheet.is_own_download:
        names, places = _without_numbers(rows, _without_table_marks(names), places)
    divided = Column.DIVISION in sheet.columns or len(set(map(sheet.label, rows))) > 1
    clubs = [
        Listed(
            row,
            club_name(row, name),
            _division(row, sheet.label(row)) if divided else None,
            _rating(row, sheet.value(row, Column.RATING)),
        )
        for row, name in zip(rows, names, strict=True)
    ]
    if all(map(str.isdecimal, places)):
        place_of = dict(zip(clubs, map(int, places), strict=True))
        clubs.sort(key=place_of.__getitem__)
    return clubs


def _name_cell(sheet: Sheet, row: Row) -> str:
    return sheet.value(row, Column.NAME) if sheet.columns else row.filled[0]


def _is_club(sheet: Sheet, row: Row) -> bool:
    if sheet.columns and any(row.cells[sheet.width :]):
        raise row.fault(
            "there are more cells than the header has. Put quotation marks round a name or a "
            "rating that has a comma in it."
        )
    under_name_alone = sheet.columns and sheet.width == 1
    if not (under_name_alone or row.filled[1:]) and is_heading(row.filled[0]):
        raise row.fault(
            f"{quoted(row.filled[0])} looks like a heading or a note. Delete it, or head divisions "
            "“Division 1”, “Division 2”. If it is a club, make line 1 “Name”."
        )
    text = _name_cell(sheet, row)
    return not text or bool(without_notes(sheet, text))


def _check_bare_names(sheet: Sheet, rows: list[Row]) -> None:
    if sheet.columns:
        return
    lines = [NUMBER.sub("", row.filled[0]) for row in rows]
    first_parts = {SECOND_PART.sub("", line) for line in lines}
    all_in_two_parts = all(map(SECOND_PART.search, lines)) and len(first_parts) == len(rows) > 2
    for row, line in zip(rows, lines, strict=True):
        if row.filled[1:] or MATCH.search(line) or FIGURE.search(line) or all_in_two_parts:
            raise row.fault(
                f"{', '.join(map(quoted, row.filled[:8]))} is more than a name, and no header that "
                f"is understood says what it holds. Use columns headed {UNDERSTOOD}. If it is one "
                "name, make line 1 “Name”, and put quotation marks round any with a comma."
            )


def _without_table_marks(names: list[str]) -> list[str]:
    """The "(C)" goes from a champion, but stays among "Team (A)" and "Team (B)"."""
    plain = [TABLE_MARK.sub("", name) for name in names]
    lettered = any(re.search(r"\([A-Z]\)$", name) for name in plain)
    stems = [*map(stem, names)]
    return [
        name if lettered or stems.count(stem(name)) > 1 else shorter
        for name, shorter in zip(names, plain, strict=True)
    ]


def _without_numbers(
    rows: list[Row], names: list[str], places: list[str]
) -> tuple[list[str], list[str]]:
    """The names without their bullets or numbers, and their places, which numbers give."""
    if all(map(BULLET.match, names)):
        return [BULLET.sub("", name) for name in names], places
    numbers = [found[1] if (found := NUMBER.match(name)) else "" for name in names]
    plain = [NUMBER.sub("", name) for name in names]
    # "1 Para" and "2 Para" need their numbers, and so does every "1. FC".
    if len(set(map(key, plain))) < len(set(map(key, names))) or all(map(GERMAN_FIRST.match, names)):
        return names, places
    if all(numbers):
        return plain, numbers
    if {"1", "2"} <= set(numbers):
        raise rows[numbers.index("")].fault("the other lines are numbered, and this one is not.")
    return names, places


def _division(row: Row, label: str) -> int:
    number = int(found[1]) if (found := DIVISION.fullmatch(label)) else division_headed(label)
    if not (number and 1 <= number <= MAX_DIVISIONS):
        said = f"is {quoted(label)}" if label else "is missing"
        raise row.fault(f"the division {said}. Give a number from 1 (the top) to {MAX_DIVISIONS}.")
    return number


def _rating(row: Row, text: str) -> float | None:
    if text and not RATING.fullmatch(text):
        raise row.fault(f"the rating {quoted(text)} is not a plain number, such as 75 or 3.5.")
    return float(text.replace(",", ".")) if text else None


def _check_separators(sheet: Sheet) -> None:
    """Only gaps count, so 1.850 is safe among its like. Beside 950 it could be either."""
    ratings = [(row, sheet.value(row, Column.RATING)) for row in sheet.rows]
    if any(text.isdecimal() and len(text) > 2 for _, text in ratings):
        for row, text in ratings:
            if THOUSANDS.fullmatch(text):
                raise row.fault(
                    f"{quoted(text)} could be thousands or a decimal. Write it without the mark."
                )
