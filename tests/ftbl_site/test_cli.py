import io
import sys
import tomllib

from ftbl_site import cli
from tests.support import ROOT


def test_the_version_is_the_games_and_not_djangos(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["ftbl", "--version"])
    cli.main()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().out == f"FTBL {project['version']}\n"


def test_a_name_that_the_output_cannot_hold_is_escaped(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), encoding="ascii")
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(sys, "argv", ["ftbl", "create_league"])
    monkeypatch.setattr(cli, "execute_from_command_line", lambda: print("Köln", flush=True))
    cli.main()
    assert output.buffer.getvalue().strip() == rb"K\xf6ln"
