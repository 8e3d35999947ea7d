import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from leagues.models import League

pytestmark = pytest.mark.django_db


def create(*arguments):
    printed = StringIO()
    call_command("create_league", "Works League", *arguments, "--json", stdout=printed)
    return json.loads(printed.getvalue())


def test_it_invents_a_public_league():
    made = create("--clubs", "5", "--format", "pitch")
    assert [len(division) for division in made["divisions"]] == [5]
    assert League.objects.get(slug=made["slug"], room__public=True).format == "pitch"


def test_the_preset_has_four_divisions():
    assert list(map(len, create("--preset", "england-2002")["divisions"])) == [20, 24, 24, 24]


def test_files_give_divisions_strongest_first(tmp_path):
    (tmp_path / "b.csv").write_text("Club,Rating\nYork,1\nBury,2")
    (tmp_path / "a.csv").write_text("Home,Score,Away\nHull,0-1,Leeds")
    made = create("--from-file", tmp_path / "b.csv", tmp_path / "a.csv")
    assert made["divisions"] == [["Bury", "York"], ["Leeds", "Hull"]]
    strongest_first = League.objects.get().clubs.order_by("division", "-quality")
    assert [club.name for club in strongest_first] == ["Bury", "York", "Leeds", "Hull"]


def test_a_guessed_code_page_is_reported_and_can_be_overruled(tmp_path, capsys):
    (tmp_path / "a.csv").write_bytes("La Coruña\nAlavés".encode("cp1252"))
    create("--from-file", tmp_path / "a.csv")
    assert "give --code-page" in capsys.readouterr().err
    made = create("--from-file", tmp_path / "a.csv", "--code-page", "cp1252")
    assert made["divisions"] == [["La Coruña", "Alavés"]]


def test_the_leagues_name_is_cleaned_like_any_other():
    with pytest.raises(CommandError, match="control characters"):
        call_command("create_league", "Works\x07", "--clubs", "2")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--clubs", "25"], "2 to 24 clubs, not 25"),
        (["--preset", "england-2002", "--shape", "cup"], "these are in 4 divisions"),
        (["--from-file", "missing.csv"], "Cannot read missing.csv"),
        (["--from-file", "twice.csv"], "twice.csv, line 2"),
    ],
)
def test_bad_input_names_its_cause_and_creates_nothing(arguments, message, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "twice.csv").write_text("York\nYork")
    with pytest.raises(CommandError, match=message):
        create(*arguments)
    assert not League.objects.exists()


def test_it_makes_the_shape_that_is_asked_for():
    create("--clubs", "5", "--shape", "cup")
    assert League.objects.get().shape == "cup"
