import subprocess
from concurrent.futures import ThreadPoolExecutor

from tests.support.serving import FTBL, site_environment


def create_league(**environment):
    command = [*FTBL, "create_league", "Works League", "--clubs", "4"]
    env = site_environment(SECRET_KEY="given", **environment)
    return subprocess.run(command, env=env, capture_output=True, text=True)


def test_a_database_that_cannot_be_opened_gets_one_line(tmp_path):
    (tmp_path / "ftbl.sqlite3").write_text("This is no database. " * 100)
    run = create_league(FTBL_DATA_DIR=tmp_path, DATABASE_URL="")
    assert run.stderr == "CommandError: Cannot use the database: file is not a database\n"


def test_two_first_commands_at_once_make_the_folder_and_the_database(tmp_path):
    folder = tmp_path / "new"
    with ThreadPoolExecutor() as both:
        runs = list(both.map(lambda _: create_league(FTBL_DATA_DIR=folder, DATABASE_URL=""), "ab"))
    assert [(run.returncode, run.stderr) for run in runs] == [(0, "")] * 2
    assert ["Works League is waiting" in run.stdout for run in runs] == [True, True]
