import json
import os
import subprocess
import sys

from django.conf import settings


def simulate(tmp_path, options, **environment):
    command = [sys.executable, settings.ASSETS / "manage.py", "simulate", *options.split()]
    own = {"FTBL_DATA_DIR": str(tmp_path), "DJANGO_SETTINGS_MODULE": "ftbl_site.settings"}
    env = os.environ | own | environment
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def test_the_same_seed_gives_the_same_seasons_and_the_sites_data_is_left_alone(tmp_path):
    options = "--format wheel --clubs 5 --seasons 2 --seed 7 --json"
    first, second = (simulate(tmp_path, options, PYTHONHASHSEED=each).stdout for each in "12")
    matches = json.loads(first)["matches"]
    assert first == second
    assert [match["season"] for match in matches] == [1] * 20 + [2] * 20
    assert " ".join(matches[0]) == "season division round home away home_goals away_goals passive"
    assert not list(tmp_path.glob("*.sqlite3"))


def test_without_json_it_prints_the_table_and_the_figures(tmp_path):
    printed = simulate(tmp_path, "--format pitch --clubs 3").stdout
    assert "Season 1, division 1" in printed
    assert "Home wins" in printed


def test_too_many_clubs_is_one_clear_line(tmp_path):
    run = simulate(tmp_path, "--clubs 25")
    assert run.returncode == 1
    assert run.stderr == "CommandError: --clubs: A division has 2 to 24 clubs, not 25.\n"
