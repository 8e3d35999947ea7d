"""Installed away from the checkout, on the oldest Python that it supports and on the image's."""

import re
import subprocess

import httpx
import pytest

from tests.support import ROOT
from tests.support.needs import installed, missing
from tests.support.serving import Serving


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


@pytest.mark.parametrize("source", [built_package, git_url])
def test_an_installed_ftbl_serves_its_pages_and_their_files(source, python, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "matches.py").write_text("raise SystemExit('This is not the game.')")
    uv("venv", "--python", python, "venv")
    uv("pip", "install", "--python", "venv", source(tmp_path))
    command = [tmp_path / "venv/bin/ftbl"]
    with (
        Serving(tmp_path / "log", command, FTBL_DATA_DIR=tmp_path / "data") as site,
        httpx.Client(base_url=site.url, timeout=30) as visitor,
    ):
        for path in ("/", "/rules/", "/sign-in/", "/api/v1/docs"):
            page = visitor.get(path).raise_for_status().text
            files = re.findall(r'"(/static/[^"]+)"', page)
            assert files
            assert all(re.search(r"\.[0-9a-f]{12}\.", file) for file in files)
            assert [file for file in files if visitor.get(file).status_code != 200] == []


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
