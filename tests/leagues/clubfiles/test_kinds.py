"""Each kind of file that people really bring: a sample of it, and its relatives."""

from pathlib import Path

import pytest

from leagues.clubfiles.reading import read_clubs
from leagues.clubfiles.sheets import Unreadable
from tests.leagues.clubfiles.test_reading import names, read

SAMPLES = Path(__file__).with_name("samples")
A, B, C, D = "Alder Row", "Brook Side", "Cobb End", "Dell Green"
ABC, TWO_OF_TWO = [[A, B, C]], [[A, B], [C, D]]
RESULTS = f"Home,Score,Away\n{A},3-0,{C}\n{B},1-0,{C}\n"


def sample(name):
    return (SAMPLES / name).read_bytes()


@pytest.mark.parametrize(
    ("name", "divisions"),
    [
        ("windows-1251.csv", [["Заря Лесная", "Волна Озёрск", "Искра Полевая"]]),
        ("windows-1250.csv", [["Błękitni Żarnów", "Orzeł Łęgowo", "Gwiazda Dąbki"]]),
        ("time-as-score.csv", ABC),
        ("note-in-name.csv", ABC),
        ("bye.csv", ABC),
        ("markdown.txt", ABC),
        ("section-headings.txt", TWO_OF_TWO),
        ("table-marks.tsv", ABC),
        ("numbered.txt", ABC),
        ("looks-like-a-header.txt", [["Team (A)", "Team (B)", "Team (C)", "Team (D)"]]),
        ("ht-at.csv", ABC),
        ("home-goal.csv", ABC),
        ("other-language.csv", [["Vila Alta", "Rio Manso", "Porto Fundo"]]),
        ("fixtures-only.csv", ABC),
        ("own-download.csv", TWO_OF_TWO),
    ],
)
def test_a_sample_is_read(name, divisions):
    assert names(sample(name)) == divisions


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("dash-rating.txt", "line 1: “Alder Row - 61” is more than a name.*Name,Division,Rating"),
        ("matches.json", "is JSON, which is not read"),
    ],
)
def test_a_sample_is_refused_with_its_cause(name, message):
    with pytest.raises(Unreadable, match=message):
        read(sample(name))


def test_files_in_no_order_go_by_the_divisions_that_they_name():
    files = [(name, sample(f"two-files/{name}")) for name in ("Championship.csv", "Premier.csv")]
    assert read_clubs(files, in_order=False).sources == ["Premier.csv", "Championship.csv"]


def test_files_that_name_no_division_go_by_name_with_numbers_as_numbers():
    files = [("tier 10.txt", b"A\nB"), ("Tier 9.txt", b"C\nD")]
    assert read_clubs(files, in_order=False).sources == ["Tier 9.txt", "tier 10.txt"]


@pytest.mark.parametrize(
    "text",
    [
        *(RESULTS + f"{C},{time},{A}\n" for time in ("19:45", "12:30:00")),
        *(RESULTS + f"{C},,{nobody}\n" for nobody in ("Bye", "(bye)", "TBC", "-", "Winner of 1")),
        RESULTS + f"{C},3-0,BYE\nTBD,v,TBD\n",
        *(RESULTS + f"{C},0-1,{A}{note}\n" for note in ("*", " †", "[1]", " [awarded]*")),
        f"Heim;Gast;Ergebnis\n{A};{C};3:0\n{B};{C};1:0",
        f"Round,Pitch,Time,Home,Away\n1,2,15:00,{C},{B}\n2,1,9:30,{A},{C}",
        f"Competition,Home,FT,Away\nLeague,{A},3-0,{C}\nLeague,{B},1-0,{C}\nFA Cup,{C},9-0,{D}",
        f"| # | Team |\n|:-:|:--|\n| 1 | **{A}** (C) |\n| 2 | [{B}](https://b.example) |\n|3|{C}|",
        f"## Our clubs\n\n- {A}\n- {B}\n---\n- {C}",
        f"+---+\n| {A} |\n| {B} |\n| {C} |\n+---+",
        f"sep=;\n{A}\n{B}\n{C}\nBYE",
        *(
            "\n".join(mark.format(place) + name for place, name in enumerate((A, B, C), 1))
            for mark in ("{} ", "{})", "#{} ", "{} - ", "({}) ")
        ),
        f"2. {B}\n3. {C}\n1. {A}",
        f"a) {A}\nb) {B}\nc) {C}",
        f"Name\n1. {A}\n2. {B}\n3. {C}",
        f"{A} (P)\n{B}*\n{C} (R)",
        f"Team,Elo\n{C},9\n{A},1.2E+03\n{B},8.2e1",
        f"Team,Pos\n{C},3\n{A},1\n{B},2",
        f"Division 2\n{A}\n{B}\n{C}",
        f"Name (strongest first)\n{A}\n{B}\n{C}",
    ],
)
def test_what_is_no_part_of_a_club_or_a_result_is_left_out(text):
    assert names(text) == ABC


@pytest.mark.parametrize(
    "text",
    [
        f"Second Division:\n{C}\n{D}\nFIRST DIVISION\n{A}\n{B}",
        f"## Division One\n1. {A}\n2. {B}\n## Division Two\n1. {C}\n2. {D}",
        f"Div 1\nName,Rating\n{B},1\n{A},2\n\nDiv 2\nName,Rating\n{C},2\n{D},1",
        f"Home,FT,Away\nDivision 1\n{A},1-0,{B}\nDivision 2\n{C},1-0,{D}",
        f"Div,Home,FT,Away\nE1,{C},1-0,{D}\nE0,{A},1-0,{B}",
        f"League,Home,FT,Away\nLigue 2,{C},1-0,{D}\nLigue 1,{A},1-0,{B}",
    ],
)
def test_one_file_can_hold_several_divisions(text):
    assert names(text) == TWO_OF_TWO


@pytest.mark.parametrize(
    "clubs",
    [
        ["1. FC Köln", "1. FC Nürnberg"],
        ["1 Para", "2 Para"],
        ["1860 Munich", "Schalke 04", "Hannover 96"],
        ["Team 1", "Team 2", "Team 3"],
        ["Club (Red)", "Club (Blue)"],
        ["Rovers", "Rovers (C)", "Rovers [B]"],
        ["Alder (A)", "Brook (B)", "Cobb (C)"],
        ["Justice League", "Joy Division", "Byers Green", "Rushden (1992-2011)"],
    ],
)
def test_what_only_looks_like_a_mark_or_a_heading_stays(clubs):
    assert names("\n".join(clubs)) == [clubs]


def test_namesakes_that_meet_are_two_clubs():
    assert names("Home,FT,Away\nRovers (B),0:12,Rovers") == [["Rovers", "Rovers (B)"]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *(
            (RESULTS + f"{C},{time},{A}", "line 4: .* not a score")
            for time in ("2:01", "02:01:00", "9:30")
        ),
        (RESULTS + f"{C},0-1,{A} (pens)", "line 4: .* one club with a note"),
        (RESULTS + "Championship\nX,1-0,Y", "line 4: “Championship” seems to start another"),
        (f"Group,Home,FT,Away\nA,{A},1-0,{B}\nB,{C},1-0,{D}", "line 3: “B” is a second division"),
        (f"Home,Away,GH,GA\n{A},{B},0,1", "line 2: there is no column of scores.*“GH”, “GA”"),
        (f"Premier League\n{A}\n{B}\nChampionship\n{C}\n{D}", "line 1: .* looks like a heading"),
        (f"{A}\n{B}\nGroup B\n{C}\n{D}", "line 3: .* looks like a heading"),
        (f"Sunday League 2026\n{A}\n{B}", "line 1: .* looks like a heading"),
        (f"Team,Pts\n{A},3\n{B},0\nSource: the league", "line 4: .* heading or a note"),
        (f"{A}\n{B}\nDivision 2\n{C}\n{D}", "line 1: the division is missing"),
        (f"Our clubs\n1. {A}\n2. {B}", "line 1: the other lines are numbered"),
        (f"{A}\n{B}\nClub\n{C}\n{D}", "line 3: “Club” could be a club or a header"),
        *(
            (
                f"{A}{part.format(61)}\n{B}{part.format(88)}\n{C}{part.format(74)}",
                "line 1: .* more than a name",
            )
            for part in (": {}", " ({})", " {}", "-{}", " {} pts")
        ),
        (f"{A} v {B}\n{C} v {A}", "line 1: .* more than a name"),
        (f"{A} - {B}\n{B} - {C}\n{C} - {A}", "line 1: .* more than a name"),
        (f"koti,vieras,tulos\n{A},{B},2-0", "“koti”, “vieras”, “tulos” .* “Home,Score,Away”"),
        (f'["{A}", "{B}"]', "is JSON"),
        (f"<table>\n<tr><td>{A}</td></tr>", "is HTML or XML"),
        (b"%PDF-1.7\nabc", "is a PDF"),
        (b"{\\rtf1\nabc", "is rich text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "is an .xls workbook"),
        ("Atl\ufffdtico\nBury", "line 1: .* has lost a letter"),
        ("Red Lion Rovers\n" * 20 + "\x07", "line 21: .* control character"),
        ("York\nBu\u202ery", "line 2: .* reverse the direction"),
        ("Émile\nE\u0301MILE", "line 2: .* is there already"),
        pytest.param("a" + "\u0301" * 50000 + "\u0316" * 50000, "line 1: ", id="piled accents"),
        pytest.param("York\n" * 1000, "the list is too long", id="a long list"),
    ],
)
def test_what_could_be_misread_is_refused_with_its_cause(text, message):
    with pytest.raises(Unreadable, match=message):
        read(text)
