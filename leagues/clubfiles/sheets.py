"""A file as people save it, turned into rows under a known header."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice

from leagues.clubfiles import cells
from leagues.clubfiles.cells import MAX_BYTES, Row, Unreadable
from leagues.clubfiles.columns import Column, columns_of, is_header
from leagues.clubfiles.headings import division_headed

__all__ = ["MAX_BYTES", "Row", "Sheet", "Unreadable", "quoted", "read_sheet"]

DELIMITERS = ",;\t|"
HEADER_WITHIN = 12  # rows
# A comment, Excel's note of the delimiter, or a ruled line as in a Markdown table.
NOT_CONTENT = re.compile(r"#+ .*|sep=.?|[-=_*+|:~ \u2010-\u2015\u2500-\u257f]+|```\w*", re.DOTALL)
# Headings that mark FTBL's own downloads, in which every name is exactly a club's.
OWN_DOWNLOADS = ({"Date (UTC)", "Winner"}, {"Place", "Goals for", "Goal difference"})


@dataclass(frozen=True)
class Sheet:
    source: str
    rows: list[Row]
    columns: dict[Column, int]  # empty without a header
    title: tuple[Row, ...] = ()
    width: int = 1
    headings: tuple[str, ...] = ()
    sections: dict[int, str] = field(default_factory=dict)  # by line: the division it stands under
    code_page: str | None = None
    chosen_tab: str = ""  # in a workbook of several sheets

    def value(self, row: Row, column: Column) -> str:
        return row.cell(self.columns.get(column))

    def first_with(self, cell: str) -> Row:
        """A name that was tidied may stand in no cell, and then gets the first row."""
        return next((row for row in self.rows if cell in row.cells), self.rows[0])

    def label(self, row: Row) -> str:
        """Whatever the file says of a row's division, such as "2", "E0" or "Cup"."""
        column = self.columns.get(Column.DIVISION, self.columns.get(Column.COMPETITION))
        return self.sections.get(row.line) or row.cell(column)

    @cached_property
    def is_own_download(self) -> bool:
        return any(marks.issubset(self.headings) for marks in OWN_DOWNLOADS)


def read_sheet(source: str, data: bytes, code_page: str | None = None) -> Sheet:
    """`code_page` is for text that is not Unicode. Without it, one is guessed."""
    cells.check_kind(source, data)
    if cells.is_workbook(data):
        return _from_workbook(source, cells.workbook_rows(source, data))
    text, code_page = cells.decode(source, data, code_page)

    # The delimiter is the one that shows the most known columns: sniffers trip over titles.
    def merit(delimiter: str) -> tuple[int, ...]:
        header = _header(cells.text_rows(source, text, delimiter))
        return (*(_merit(header) if header else (0, 0)), text.count(delimiter))

    return _sheet(source, cells.text_rows(source, text, max(DELIMITERS, key=merit)), code_page)


def quoted(text: str) -> str:
    return f"“{text[:50]}…”" if len(text) > 50 else f"“{text}”"


def _from_workbook(source: str, tabs: dict[str, list[Row]]) -> Sheet:
    """Of several sheets, one alone may have a header. The others are then taken for notes."""
    if len(tabs) < 2:
        return _sheet(source, next(iter(tabs.values()), []), None)
    headed = [name for name, rows in tabs.items() if _header(rows)]
    if len(headed) != 1:
        raise Unreadable(
            f"{source} has more than one sheet in use. Save each division as a file of its own, "
            "or put all on one sheet with a Division column."
        )
    return replace(_sheet(source, tabs[headed[0]], None), chosen_tab=headed[0])


def _sheet(source: str, lines: Iterable[Row], code_page: str | None) -> Sheet:
    rows, sections, section = [], {}, ""
    for row in lines:
        if not (filled := row.filled)[1:] and (number := division_headed(filled[0])):
            section = str(number)
        elif not _is_layout(row):
            rows.append(row)
            sections[row.line] = section
    if not (header := _header(rows)):
        return Sheet(source, rows, {}, sections=sections, code_page=code_page)
    return Sheet(
        source,
        [row for row in rows if row.line > header.line and row.cells != header.cells],
        _columns(header),
        _title(rows, header),
        len(header.cells),
        header.cells,
        sections,
        code_page,
    )


def _is_layout(row: Row) -> bool:
    return bool(NOT_CONTENT.fullmatch("".join(row.cells)))


def _header(rows: Iterable[Row]) -> Row | None:
    first_rows = islice(rows, HEADER_WITHIN)
    headers = [row for row in first_rows if is_header(row.cells) and not _is_layout(row)]
    header = max(headers, key=_merit, default=None)
    # "Name (strongest first)" is a header, but "Team (A)" is a club, as is one of several such.
    if header and len(header.filled) == 1 and "(" in header.filled[0]:
        has_its_like = any(row.cells != header.cells for row in headers)
        return None if has_its_like or re.search(r"\(\w+\)", header.filled[0]) else header
    return header


def _merit(header: Row) -> tuple[int, int]:
    return sum(map(bool, columns_of(header.cells))), len(header.cells)


def _title(rows: list[Row], header: Row) -> tuple[Row, ...]:
    title = tuple(row for row in rows if row.line < header.line)
    if len(header.filled) == 1 and title[1:] and title[-1].line + 1 == header.line:
        raise header.fault(
            f"{quoted(header.filled[0])} could be a club or a header. Make line 1 “Name” if it is "
            "a club, or leave a blank line above it if it is a header."
        )
    return title


def _columns(header: Row) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for index, column in enumerate(columns_of(header.cells)):
        if column in columns and column not in (Column.PLACE, Column.COMPETITION):
            both = f"{quoted(header.cells[columns[column]])} and {quoted(header.cells[index])}"
            raise header.fault(f"{both} both give the {column}. Keep one.")
        if column:
            columns.setdefault(column, index)
    return columns
