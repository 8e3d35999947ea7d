"""Lists of clubs: a name a line, or columns for name, division and rating."""

import re
from typing import NamedTuple

from leagues.clubfiles.columns import Column
from leagues.clubfiles.names import club_name
from leagues.clubfiles.sheets import Row, Sheet, quoted
from leagues.rules.pyramid import MAX_DIVISIONS

BULLET = re.compile(r"^(\d{1,2}[.)]|[-*•]) ")
RESULT = re.compile(r"\S \d{1,2} ?[-:\u2013] ?\d{1,2} \S")
DIVISION = re.compile(r"(?:(?:division|div|tier)\.? ?)?(\d{1,3})(?:[.,]0+)?", re.IGNORECASE)
RATING = re.compile(r"\d{1,9}(?:[.,]\d{1,20})?")
THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")


class Listed(NamedTuple):
    row: Row
    name: str
    division: int | None = None
    rating: float | None = None


def listed_clubs(sheet: Sheet) -> list[Listed]:
    if not sheet.columns:
        return _bare_names(sheet.rows)
    _check_separators(sheet)
    return [_from_columns(sheet, row) for row in sheet.rows]


def _bare_names(rows: list[Row]) -> list[Listed]:
    for row in rows:
        if row.filled[1:] or RESULT.search(row.filled[0]):
            raise row.fault(
                "this is more than one name, and no header says what it holds. Start with "
                "“Name,Division,Rating” or “Home,Score,Away”, or put the name in quotation marks."
            )
    names = [row.filled[0] for row in rows]
    if all(map(BULLET.match, names)):  # all, or “1. FC Köln” would lose its number
        names = [BULLET.sub("", name) for name in names]
    return [Listed(row, club_name(row, name)) for row, name in zip(rows, names, strict=True)]


def _from_columns(sheet: Sheet, row: Row) -> Listed:
    if any(row.cells[sheet.width :]):
        raise row.fault(
            "there are more cells than the header has. Put quotation marks round a name or a "
            "rating that has a comma in it."
        )
    name = club_name(row, sheet.value(row, Column.NAME))
    division = _division(sheet, row) if Column.DIVISION in sheet.columns else None
    return Listed(row, name, division, _rating(row, sheet.value(row, Column.RATING)))


def _division(sheet: Sheet, row: Row) -> int:
    text = sheet.value(row, Column.DIVISION)
    number = DIVISION.fullmatch(text)
    if not (number and 1 <= int(number[1]) <= MAX_DIVISIONS):
        found = f"is {quoted(text)}" if text else "is missing"
        raise row.fault(f"the division {found}. Give a number from 1 (the top) to {MAX_DIVISIONS}.")
    return int(number[1])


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
