import json
import subprocess

import pytest
from django.core.management import CommandError, call_command

from tests.support.serving import FTBL, site_environment


@pytest.fixture
def simulate(django_db_blocker, capsys):
    def run(options):
        with django_db_blocker.unblock():
            call_command("simulate", *options.split())
        return capsys.readouterr().out

    return run


def test_the_same_seed_gives_the_same_seasons_and_the_sites_data_is_left_alone(tmp_path):
    options = "--format wheel --clubs 5 --seasons 2 --seed 7 --json"
    first, second = (
        subprocess.check_output(
            [*FTBL, "simulate", *options.split()],
            env=site_environment(FTBL_DATA_DIR=tmp_path, PYTHONHASHSEED=hash_seed),
        )
        for hash_seed in (1, 2)
    )
    matches = json.loads(first)["matches"]
    assert first == second
    assert [match["season"] for match in matches] == [1] * 20 + [2] * 20
    assert " ".join(matches[0]) == "season division round home away home_goals away_goals passive"
    assert not list(tmp_path.glob("*.sqlite3"))


def test_without_json_it_prints_the_table_and_the_figures(simulate):
    printed = simulate("--format pitch --clubs 3")
    assert "Season 1, division 1" in printed
    assert "Home wins" in printed


def test_too_many_clubs_is_one_clear_line(simulate):
    with pytest.raises(CommandError) as failure:
        simulate("--clubs 25")
    assert str(failure.value) == "--clubs: A division has 2 to 24 clubs, not 25."


def test_a_knock_out_tie_has_no_division_and_names_its_winner(simulate):
    matches = json.loads(simulate("--shape groups --clubs 4 --json"))["matches"]
    *group, cup, plate = matches
    assert {(match["division"], "winner" in match) for match in group} == {(1, False)}
    for tie, name in (cup, "cup"), (plate, "plate"):
        winner = tie["home"] if tie["home_goals"] > tie["away_goals"] else tie["away"]
        assert (tie["division"], tie["competition"], tie["winner"]) == (None, name, winner)
