import sys
import tomllib

from ftbl_site import cli
from tests.support import ROOT


def test_the_version_is_the_games_and_not_djangos(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["ftbl", "--version"])
    cli.main()
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert capsys.readouterr().out == f"FTBL {project['version']}\n"
