import io
import zipfile
from datetime import date, time

import openpyxl
import pytest

from leagues.clubfiles.cells import MAX_COLUMNS, MAX_LINES, MAX_UNPACKED, Unreadable
from tests.leagues.clubfiles.test_reading import names, read

SHEET = "xl/worksheets/sheet1.xml"


def workbook(*sheets, edit=lambda book: None):
    book = openpyxl.Workbook()
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet() if number else book.active
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def with_sheet_edited(data, edit):
    original = zipfile.ZipFile(io.BytesIO(data))
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as copy:
        for name in original.namelist():
            copy.writestr(name, edit(original.read(name)) if name == SHEET else original.read(name))
    return saved.getvalue()


LIST = workbook([["York"], ["Bury"]])


def test_a_workbooks_numbers_are_divisions_and_ratings():
    rows = [["Our league"], [], [None, "Club", "Division", "Rating"]]
    rows += [[None, "Bury", 1, 0], [None, "Málaga", 1.0, 3.5]]
    assert [club[:2] for club in read(workbook(rows)).divisions[0]] == [
        ("Málaga", 3.5),
        ("Bury", 0),
    ]


def test_a_workbooks_kick_off_time_is_no_score():
    rows = [["Home", "Score", "Away"], ["York", "1-0", "Bury"], ["Bury", time(15), "York"]]
    assert names(workbook(rows)) == [["York", "Bury"]]


@pytest.mark.parametrize("score", [date(2026, 1, 2), time(2, 1)])
def test_a_score_that_the_spreadsheet_changed_is_refused_with_its_row(score):
    with pytest.raises(Unreadable, match=r"line 3: .* turned it into a date or a time"):
        read(workbook([["Home", "Score", "Away"], [], ["York", score, "Bury"]]))


def test_empty_sheets_and_hidden_ones_are_passed_over():
    def hide(book):
        book.worksheets[2].sheet_state = "hidden"

    assert names(workbook([], [["York"], ["Bury"]], [["Hull"]], edit=hide)) == [["York", "Bury"]]


def test_the_one_sheet_with_a_header_is_read_and_named():
    reading = read(workbook([["Kept by the secretary"]], [["Club"], ["York"], ["Bury"]]))
    assert reading.notes == [
        "1.csv: 2 clubs, the first the strongest; only the sheet “Sheet1” was read."
    ]


def test_a_wrong_stated_size_hides_no_rows():
    assert b'ref="A1:A2"' in zipfile.ZipFile(io.BytesIO(LIST)).read(SHEET)
    data = with_sheet_edited(LIST, lambda xml: xml.replace(b"A1:A2", b"A1:A1"))
    assert names(data) == [["York", "Bury"]]


ENTITY = b'<!DOCTYPE worksheet [<!ENTITY club "Hull">]>'


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook([["York"], ["Bury"]], [["Hull"], ["Leeds"]]), "more than one sheet"),
        (workbook([]), "has no clubs"),
        (workbook([["York"]], edit=lambda book: book.active.cell(MAX_LINES + 1, 1, "x")), "lines"),
        (with_sheet_edited(LIST, lambda xml: xml + b" " * MAX_UNPACKED), "unpacks to over 2 MB"),
        (with_sheet_edited(LIST, lambda xml: ENTITY + xml), "or a whole workbook"),
        (with_sheet_edited(LIST, lambda xml: xml[:-40]), "or a whole workbook"),
        (LIST[:-100], "or a whole workbook"),
    ],
    ids=["two sheets", "empty", "too long", "too large", "entity", "cut sheet", "cut file"],
)
def test_a_workbook_that_cannot_be_read_says_why(data, message):
    with pytest.raises(Unreadable, match=message):
        read(data)


def test_a_line_with_nothing_in_the_columns_that_are_read_is_passed_over():
    far_right = b"," * MAX_COLUMNS + b"a note"
    assert names(b"York\n" + far_right + b"\nBury\n") == [["York", "Bury"]]
