"""A file as people save it, turned into rows under a known header."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from charset_normalizer import from_bytes

from leagues.clubfiles.columns import Column, is_header, recognise

MAX_BYTES = 1_000_000
MAX_LINES = 50_000
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
DELIMITERS = ",;\t|"
HEADER_WITHIN = 12  # rows
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u00ad\x1a]")
SPACES = re.compile(r"[^\S\n]+")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")


class Unreadable(ValueError):
    """What is wrong with a file and where, in words for whoever sent it."""


@dataclass(frozen=True)
class Row:
    source: str
    line: int
    cells: tuple[str, ...]

    def fault(self, cause: str) -> Unreadable:
        return Unreadable(f"{self.source}, line {self.line}: {cause}")

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Sheet:
    source: str
    rows: list[Row]
    columns: dict[Column, int]  # empty without a header
    title: tuple[Row, ...] = ()
    width: int = 1

    def value(self, row: Row, column: Column) -> str:
        return row.cell(self.columns.get(column))

    def first_with(self, cell: str) -> Row:
        return next(row for row in self.rows if cell in row.cells)


def read_sheet(source: str, data: bytes) -> Sheet:
    text = _text(source, data)
    # The delimiter is the one that shows the most known columns: sniffers trip over titles.
    headers = [(_header(source, text, delimiter), delimiter) for delimiter in DELIMITERS]
    found = [(header, delimiter) for header, delimiter in headers if header]
    if not found:
        return Sheet(source, list(_rows(source, text, max(DELIMITERS, key=text.count))), {})
    header, delimiter = max(found, key=lambda each: _merit(each[0]))
    rows = list(_rows(source, text, delimiter))
    return Sheet(
        source,
        [row for row in rows if row.line > header.line and row.cells != header.cells],
        _columns(header),
        title=tuple(row for row in rows if row.line < header.line),
        width=len(header.cells),
    )


def quoted(text: str) -> str:
    return f"“{text[:50]}…”" if len(text) > 50 else f"“{text}”"


def _text(source: str, data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{source} is over 1 MB, the most that a club file may be.")
    decoded = from_bytes(data, cp_isolation=ENCODINGS, threshold=1e9).best()
    text = INVISIBLE.sub("", str(decoded))
    if decoded is None or CONTROL.search(text):
        raise Unreadable(f"{source} is not plain text. Save it as CSV (UTF-8) and try again.")
    if max(map(text.count, "\r\n")) > MAX_LINES:
        raise Unreadable(f"{source} has over {MAX_LINES:,} lines, far more than a league holds.")
    return unicodedata.normalize("NFC", text)


def _rows(source: str, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            written = "".join(cells).strip()
            if written and not written.startswith("# "):
                yield Row(source, line, tuple(map(_tidy, cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Row(source, line, ()).fault("this line is too long to be a row.") from error


def _tidy(cell: str) -> str:
    """Line breaks stay: inside a name they betray an unclosed quotation mark."""
    return SPACES.sub(" ", cell).strip()


def _header(source: str, text: str, delimiter: str) -> Row | None:
    rows = islice(_rows(source, text, delimiter), HEADER_WITHIN)
    return max((row for row in rows if is_header(row.cells)), key=_merit, default=None)


def _merit(header: Row) -> tuple[int, int]:
    return sum(recognise(cell) is not None for cell in header.cells), len(header.cells)


def _columns(header: Row) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for index, cell in enumerate(header.cells):
        column = recognise(cell)
        if column in columns:
            first = quoted(header.cells[columns[column]])
            raise header.fault(f"{first} and {quoted(cell)} both give the {column}. Keep one.")
        if column:
            columns[column] = index
    return columns
