"""Installed away from the checkout, on the oldest Python that it supports and on the image's."""

import json
import re
import subprocess
from datetime import UTC, datetime, timedelta

import httpx
import pytest

from tests.support import ROOT
from tests.support.needs import installed, missing
from tests.support.processes import wait_for
from tests.support.serving import Serving, site_environment

# The tests' own clock is not installed with the package.
FILE_CLOCK = """
from datetime import datetime
from pathlib import Path

def now():
    return datetime.fromisoformat(Path("time").read_text())
"""


def uv(*arguments):
    subprocess.run([installed("uv"), "--quiet", *arguments], check=True)


@pytest.fixture(params=["3.11", "3.13"])
def python(request):
    search = [installed("uv"), "python", "find", "--system", request.param]
    found = subprocess.run(search, capture_output=True, text=True).stdout.strip()
    return found or missing(f"Python {request.param}")


def built_package(folder):
    uv("build", ROOT, "--out-dir", folder)
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


def play_by_touchline(api, clock_file):
    """The first match of a Play now season, with one call."""

    def advance(seconds):
        later = datetime.fromisoformat(clock_file.read_text()) + timedelta(seconds=seconds)
        draft = clock_file.with_suffix(".draft")
        draft.write_text(later.isoformat())
        draft.replace(clock_file)

    def me():
        return api.get(f"/api/v1/leagues/{league}/me").json()

    league = api.post("/api/v1/play", json={"rules": "touchline"}).json()["league"]
    wait_for(lambda: me()["fixture"], "the draw")
    advance(30)
    wait_for(lambda: me()["match"], "the kick-off")
    match, side = f"/api/v1/matches/{me()['match']}", me()["side"]
    advance(4)
    api.put(f"{match}/calls/1", json={"call": "press"}).raise_for_status()
    advance(200)
    wait_for(lambda: api.get(match).json()["status"] == "finished", "full time")
    return api.get(match).json(), side


@pytest.mark.parametrize("source", [built_package, git_url])
def test_an_installed_ftbl_serves_its_pages_and_plays_a_match(
    source, python, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "matches.py").write_text("raise SystemExit('This is not the game.')")
    uv("venv", "--python", python, "venv")
    uv("pip", "install", "--python", "venv", source(tmp_path))
    (next(tmp_path.glob("venv/lib/*/site-packages")) / "file_clock.py").write_text(FILE_CLOCK)
    (tmp_path / "time").write_text(datetime.now(UTC).isoformat())
    command = [tmp_path / "venv/bin/ftbl"]
    settings = {"FTBL_DATA_DIR": tmp_path / "data", "FTBL_CLOCK": "file_clock.now"}

    def ftbl(*arguments):
        run = [*command, *arguments]
        return subprocess.check_output(run, env=site_environment(**settings), text=True).strip()

    with (
        Serving(tmp_path / "log", command, **settings) as site,
        httpx.Client(base_url=site.url, timeout=30) as visitor,
    ):
        for path in ("/", "/rules/", "/sign-in/", "/api/v1/docs"):
            page = visitor.get(path).raise_for_status().text
            files = re.findall(r'"(/static/[^"]+)"', page)
            assert files
            assert all(re.search(r"\.[0-9a-f]{12}\.", file) for file in files)
            assert [file for file in files if visitor.get(file).status_code != 200] == []
        visitor.headers["Authorization"] = f"Bearer {ftbl('create_bot', 'Reader')}"
        document, side = play_by_touchline(visitor, tmp_path / "time")
    assert document["decisions"][side] == {"1": {"call": "press"}}
    (tmp_path / "match.json").write_text(json.dumps(document))
    assert ftbl("verify", "match.json").startswith("Verified")


@pytest.mark.parametrize(
    "platform",
    [
        *("x86_64-apple-darwin", "aarch64-apple-darwin"),
        *("x86_64-pc-windows-msvc", "aarch64-pc-windows-msvc"),
        *("x86_64-unknown-linux-gnu", "aarch64-unknown-linux-gnu"),
    ],
)
def test_the_lock_installs_without_a_compiler(platform, python, tmp_path, monkeypatch):
    monkeypatch.setenv("MACOSX_DEPLOYMENT_TARGET", "12.0")
    monkeypatch.setenv("UV_PROJECT_ENVIRONMENT", str(tmp_path / "venv"))
    uv(
        *("sync", "--project", ROOT, "--frozen", "--no-install-project", "--dry-run", "--no-build"),
        *("--python", python, "--python-platform", platform),
    )


def test_the_lock_names_only_pypi():
    hosts = set(re.findall(r'"\w+://([^/"]+)', (ROOT / "uv.lock").read_text()))
    assert hosts == {"pypi.org", "files.pythonhosted.org"}
