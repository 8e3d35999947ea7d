import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.support.serving import FTBL, site_environment


def create_league(**environment):
    command = [*FTBL, "create_league", "Works League", "--clubs", "4"]
    env = site_environment(SECRET_KEY="given", **environment)
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_the_first_command_ever_run_makes_the_folder_and_the_database(tmp_path):
    run = create_league(FTBL_DATA_DIR=tmp_path / "new", DATABASE_URL="")
    assert "Works League is waiting" in run.stdout, run.stderr


def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path):
    (tmp_path / "ftbl.sqlite3").write_text("This is no database. " * 100)
    run = create_league(FTBL_DATA_DIR=tmp_path, DATABASE_URL="")
    assert run.stderr == "CommandError: Cannot use the database: file is not a database\n"


def test_two_first_commands_on_one_folder_both_succeed(tmp_path):
    with ThreadPoolExecutor() as both:
        runs = both.map(lambda _: create_league(FTBL_DATA_DIR=tmp_path, DATABASE_URL=""), "ab")
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 2
