"""What docs/server.md tells an operator to type, taken from the page itself."""

import re
from pathlib import Path

import pytest

from ftbl_site.accounts.models import User
from leagues.models import League
from matches.models import Match
from tests.support import ROOT
from tests.support.clock import Clock
from tests.support.leagues import Host
from tests.support.needs import installed
from tests.support.processes import HOST

MANUAL = (ROOT / "docs/server.md").read_text()
IN_POSTGRES = "docker compose exec -T postgres "


@pytest.fixture
def shell(deployment):
    """A container in which time and seeds are the tests' own."""
    container = deployment.container("migrate")
    container.environment |= {
        "FTBL_CLOCK": "tests.support.clock.now",
        "FTBL_SEEDS": "tests.support.seeds.next_seed",
    }
    return container


def call(shell, function):
    code = f"from {__name__} import {function.__name__} as function; function()"
    return shell.run(["ftbl", "shell", "--verbosity=0", "--command", code])


def kick_off():
    Clock.in_use = Clock()
    host = Host(Clock.in_use)
    host.kick_off(host.league(management=True))


def finish_the_season():
    Clock.in_use = Clock()
    league = League.objects.get()
    print(league.stage)
    Host(Clock.in_use).play_season(league)
    print(list(Match.objects.order_by("pk").values_list("pk", "seed", "timeline")))
    print(list(league.clubs.values_list("name", "cash")))


def assert_a_season_plays_on_from_its_backup(shell, commands):
    back_up, *restore = commands
    call(shell, kick_off)
    shell.run(["sh", "-c", back_up])
    first_time = call(shell, finish_the_season)

    for command in restore:
        shell.run(["sh", "-c", command])

    assert first_time.startswith("playing")
    assert call(shell, finish_the_season) == first_time


def test_postgresql_backed_up_in_mid_match_is_restored_and_plays_on(deployment, shell):
    shell.environment |= {"PGHOST": HOST, "PGPORT": str(deployment.postgres.port)}
    programs = Path(installed("pg_dump")).parent
    commands = re.findall(f"^{IN_POSTGRES}(.+)", MANUAL, re.MULTILINE)

    assert_a_season_plays_on_from_its_backup(shell, [f"{programs}/{each}" for each in commands])


def test_sqlite_backed_up_in_mid_match_is_restored_and_plays_on(shell, tmp_path):
    installed("sqlite3")
    shell.environment |= {"DATABASE_URL": "", "REDIS_URL": "", "FTBL_DATA_DIR": str(tmp_path)}
    shell.run()

    assert_a_season_plays_on_from_its_backup(shell, re.findall("^sqlite3 .+", MANUAL, re.MULTILINE))


def show_the_admin():
    admin = User.objects.get(username="boss")
    print(admin.is_superuser, admin.check_password("a second secret"))


def test_an_admin_is_made_and_his_password_reset_without_mail(shell):
    shell.run(["ftbl", "createsuperuser", "--no-input", "--username=boss", "--email=a@example.org"])
    # In a session of its own it has no terminal, so it reads the password from its input.
    shell.run(
        ["ftbl", "changepassword", "boss"], input="a second secret\n" * 2, start_new_session=True
    )

    assert call(shell, show_the_admin) == "True True\n"
