"""From a file's bytes to its lines of cells, whether it is text or a workbook."""

import csv
import io
import re
import zipfile
from collections.abc import Iterator
from functools import cache
from typing import Any, NamedTuple

import chardet
import openpyxl

MAX_BYTES = 1_000_000
MAX_UNPACKED = 2_000_000
MAX_SHEETS = 10
MAX_LINES = 50_000
MAX_COLUMNS = 120
# No name or score is this long, so the rest of a cell is dropped before any pattern reads it.
MAX_CELL = 200

UNICODE = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese",
}
INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u00ad\x1a]")
CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f]")
NOT_READ = {
    "a PDF": re.compile(rb"%PDF-"),
    "an .xls workbook or a locked one": re.compile(rb"\xd0\xcf\x11\xe0"),
    "rich text": re.compile(rb"\{\\rtf"),
}
NOT_A_TABLE = {
    "JSON": re.compile(r'\s*(\{\s*"|\[\s*["{\[])'),
    "HTML or XML": re.compile(r"\s*<(\?xml|!doctype|html|table)", re.IGNORECASE),
}
ADVICE = "Save it as CSV (UTF-8) or .xlsx, and try again."


class Unreadable(ValueError):
    """What is wrong with a file and where, in words for whoever sent it."""


class Row(NamedTuple):
    source: str
    line: int
    cells: tuple[str, ...]

    def fault(self, cause: str) -> Unreadable:
        return Unreadable(f"{self.source}, line {self.line}: {cause}")

    def cell(self, index: int | None) -> str:
        return self.cells[index] if index is not None and index < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [*filter(None, self.cells)]


class Text(NamedTuple):
    content: str
    code_page: str | None  # None for Unicode, which needs no guess


def check_kind(source: str, data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise Unreadable(f"{source} is over 1 MB, the most that a club file may be.")
    for kind, start in NOT_READ.items():
        if start.match(data):
            raise Unreadable(f"{source} is {kind}, which is not read. {ADVICE}")


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def decode(source: str, data: bytes, code_page: str | None) -> Text:
    allowed = [*UNICODE, *([code_page] if code_page else CODE_PAGES)]
    encoding = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=allowed,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    text = INVISIBLE.sub("", data.decode(encoding, "replace")) if encoding else None
    if text is None:
        raise Unreadable(f"{source} is not plain text. {ADVICE}")
    if control := CONTROL.search(text):
        line = Row(source, text.count("\n", 0, control.start()) + 1, ())
        raise line.fault(f"this is not plain text: it holds a control character. {ADVICE}")
    for kind, start in NOT_A_TABLE.items():
        if start.match(text):
            raise Unreadable(f"{source} is {kind}, which is not read. {ADVICE}")
    _check_lines(source, max(map(text.count, "\r\n")))
    return Text(text, encoding if encoding in CODE_PAGES else None)


def text_rows(source: str, text: str, delimiter: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    line, tidy = 1, cache(_tidy)  # results repeat the same few cells
    try:
        for cells in reader:
            del cells[MAX_COLUMNS:]
            if "".join(cells).strip():
                yield Row(source, line, tuple(map(tidy, cells)))
            line = reader.line_num + 1
    except csv.Error as error:
        raise Row(source, line, ()).fault("this line is too long to be a row.") from error


def workbook_rows(source: str, data: bytes) -> dict[str, list[Row]]:
    """The rows of each sheet that is in use and on show, by its name."""
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
        if sum(part.file_size for part in parts) > MAX_UNPACKED:
            raise Unreadable(f"{source} unpacks to over 2 MB. Save just the clubs or results.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if shown[MAX_SHEETS:]:
            raise Unreadable(f"{source} has over {MAX_SHEETS} sheets. Save just the one to read.")
        return {sheet.title: rows for sheet in shown if (rows := list(_sheet_rows(source, sheet)))}
    except Unreadable:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        raise Unreadable(f"{source} is not plain text or a whole workbook. {ADVICE}") from error


def _sheet_rows(source: str, sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs write a wrong size, which would hide rows
    for line, values in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
        _check_lines(source, line)
        if values.count(None) < len(values):
            cells = ["" if value is None else _tidy(str(value)) for value in values]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(source, line, tuple(cells))


def _check_lines(source: str, lines: int) -> None:
    if lines > MAX_LINES:
        raise Unreadable(f"{source} has over {MAX_LINES:,} lines, far more than a league holds.")


def _tidy(cell: str) -> str:
    """A line break stays: inside a name it is the sign of an unclosed quotation mark."""
    cell = cell.strip()[:MAX_CELL]
    return cell if "\n" in cell else " ".join(cell.split())
