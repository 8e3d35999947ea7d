import csv
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leagues.clubfiles.columns import Column, recognise
from leagues.clubfiles.reading import read_clubs
from leagues.clubfiles.sheets import MAX_BYTES, Unreadable
from tests.support.real_results import real_file

RESULTS = """Round,Date,Team 1,FT,Team 2
1,Sat Aug 10 2002,Bury,0-2,Atlético
1,Sat Aug 10 2002,Málaga,1-1,York
2,Sat Aug 17 2002,York,3-0,Bury
2,Sat Aug 17 2002,Atlético,1-0,Málaga
"""
TABLE = [["Atlético", "York", "Málaga", "Bury"]]


def read(*files):
    files = [each.encode() if isinstance(each, str) else each for each in files]
    return read_clubs([(f"{number}.csv", data) for number, data in enumerate(files, 1)])


def names(*files):
    return [[club.name for club in division] for division in read(*files).divisions]


def test_a_name_a_line_is_one_division_in_the_order_given():
    assert names("York\n\n  Bury \n1. FC Köln\n") == [["York", "Bury", "1. FC Köln"]]


def test_a_numbered_list_loses_its_numbers():
    assert names("1. York\n2. Bury") == [["York", "Bury"]]


def test_columns_give_divisions_ranked_by_rating():
    reading = read("Rating;Club;Division\n3,5;York;2\n10;Hull;1\n4;Bury;2\n90;Leeds;1\n")
    assert [[club[:2] for club in division] for division in reading.divisions] == [
        [("Leeds", 90), ("Hull", 10)],
        [("Bury", 4), ("York", 3.5)],
    ]


def test_each_file_is_a_division():
    assert names(RESULTS, "Hull\nLeeds") == [*TABLE, ["Hull", "Leeds"]]


@pytest.mark.parametrize(
    "saved",
    [
        RESULTS,
        RESULTS.replace(",", ";"),
        RESULTS.replace(",", "\t"),
        RESULTS.encode("utf-8-sig"),
        RESULTS.replace("-", "\N{EN DASH}").encode("cp1252"),
        RESULTS.replace(",", "\t").encode("utf-16"),
        RESULTS.replace("\n", "\r\n"),
        RESULTS.replace("\n", "\r"),
        RESULTS.replace("\n", "\n\n,,,,\n"),
        "Results, so far\nSunday League;2002\n\n" + RESULTS,
        "Team\n" + RESULTS,
        RESULTS.replace("Team", "TEAM").replace("FT", "ft"),
        RESULTS.replace("York,3-0,Bury", "YORK,3 : 0,bury."),
        RESULTS + RESULTS.splitlines()[0] + "\nRound 3\n",
        RESULTS + "3,,Bury,P-P,York\n3,,Bury,,Málaga\n4,,Bury,Postponed,Atlético\n",
        "HomeTeam,AwayTeam,FTHG,FTAG\nBury,Atlético,0,2\nMálaga,York,1,1\nYork,Bury,3,0\n"
        "Atlético,Málaga,1,0\nBury,York,,",
    ],
)
def test_results_give_the_same_table_however_they_were_saved(saved):
    assert names(saved) == TABLE


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
@pytest.mark.parametrize("name", ["É", "Malmö FF", "<img src=x onerror=alert(1)>"])
def test_short_lists_keep_their_letters(name, encoding):
    assert names(f"{name}\nBury\n".encode(encoding)) == [[name, "Bury"]]


@pytest.mark.parametrize("name", ["Œ€™ «ÅÄÖ»", "La Coruña", "Nîmes"])
def test_a_code_page_that_is_given_is_not_guessed(name):
    reading = read_clubs([("1.csv", f"{name}\nBury".encode("cp1252"))], code_page="cp1252")
    assert reading.divisions[0][0].name == name


def test_a_guess_at_the_code_page_is_owned_up_to():
    reading = read("\n".join(["Спартак", "Зенит"]).encode("cp1251"), "Malmö\nBury", "York\nHull")
    assert reading.guesses == ["1.csv is not Unicode, and was read as Cyrillic."]


def test_the_notes_say_what_was_passed_over():
    assert read("Our league\n" + RESULTS + "3,,Bury,P-P,York\n").notes == [
        "1.csv: 4 clubs, in the order of their table after 4 results; 1 unplayed or postponed "
        "passed over; lines before line 2 taken for a title."
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "has no clubs"),
        ("York", "line 1: “York” has nobody to play"),
        ("York\n\nyork", "line 3: “york” is there already .1.csv, line 1"),
        ("York,1,50\nBury,1,40", "line 1: .* no header"),
        ("York 2-1 Bury\nHull 0-0 Leeds", "line 1: .* no header"),
        ('York\n"Bury\nHull\nLeeds', "line 2: .* quotation mark"),
        ("York\n" + "B" * 41, "line 2: .* 40 characters"),
        ("Name,Club\nYork,Bury", "line 1: “Name” and “Club” both"),
        ("Name,Rating\nYork,3,5\nBury,4", "line 2: there are more cells"),
        ("Name,Rating\nYork,nan\nBury,4", "line 2: the rating “nan”"),
        ("Name,Rating\nYork,3\nBury,", "line 3: “Bury” has no rating"),
        ("Name;Rating\nYork;950\nBury;1.200", "line 3: “1.200” could be thousands"),
        ("Name,Division\nYork,5\nBury,1", "line 2: the division is “5”"),
        ("Name,Division\nYork,2\nBury,2", "line 2: .* there is no 1"),
        (RESULTS.replace("3-0", "03-Jan"), "line 4: “03-Jan” is not a score"),
        (RESULTS.replace("York,3", "Bury,3"), "line 4: “Bury” cannot play itself"),
        (RESULTS.replace("FT", "HT"), "no column of scores"),
        ("Home,Away,HG,AG\nYork,Bury,1,", "line 2: “1” and “” is not a score"),
        ("Div,Home,FT,Away\nE0,A,1-0,B\nD1,C,1-0,D", "line 3: “D1” is a second division"),
        ("\n".join(f"Club {n}" for n in range(25)), "line 25: .* at most 24"),
        (b"PK\x03\x04\x14\x00", "not plain text"),
        pytest.param(b"x" * 200_000, "line 1: this line is too long", id="one long line"),
        pytest.param(b"x" * (MAX_BYTES + 1), "over 1 MB", id="too large"),
        pytest.param(b"x\n" * 50_001, "over 50,000 lines", id="too many lines"),
    ],
)
def test_what_is_ambiguous_is_refused_with_its_line_and_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        read(text)


def test_a_fifth_file_is_refused():
    with pytest.raises(Unreadable, match="at most 4 divisions"):
        read(*["York\nBury"] * 5)


PIECES = ["Name", "Home", "Away", "FT", "Div", "Rating", "York", "1", "2-1", *',;"\n\n\t ']


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join) | st.binary())
def test_any_file_gives_a_playable_league_or_a_message(data):
    try:
        verdict = all(2 <= len(division) <= 24 for division in names(data))
    except Unreadable as error:
        verdict = str(error).startswith("1.csv")
    assert verdict


def test_the_real_season_gives_its_final_tables():
    with real_file("england-2002-03/final-tables.csv").open() as tables:
        rows = list(csv.DictReader(tables))
    expected = [[row["club"] for row in rows if row["tier"] == tier] for tier in "1234"]
    boston = next(name for name in expected[3] if name.startswith("Boston"))
    expected[3].remove(boston)
    expected[3].insert(13, boston)  # before their four points were taken away
    files = [real_file(f"england-2002-03/eng.{tier}.csv") for tier in "1234"]
    assert names(*map(Path.read_bytes, files)) == expected


@pytest.mark.parametrize(
    ("name", "champion"),
    [
        ("football-data-2002-03", "Man United"),
        ("footballcsv-2020-21-postponements", "Manchester City"),
        ("footballcsv-italy-2018-19", "Juventus"),
    ],
)
def test_other_published_layouts_give_their_champions(name, champion):
    [division] = names(real_file(f"other-layouts/{name}.csv").read_bytes())
    assert (len(division), division[0]) == (20, champion)


def test_a_heading_is_recognised_whatever_its_case_spacing_or_remark():
    headings = "HOME team", "Rating (1-100)", "Referee"
    assert [*map(recognise, headings)] == [Column.HOME, Column.RATING, None]
