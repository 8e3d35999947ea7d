"""`serve` on SQLite, when its database is in trouble."""

import sqlite3
from contextlib import closing

import httpx
import psutil
import pytest

from tests.support.processes import start, wait_for
from tests.support.serving import Serving


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("serve")


@pytest.fixture(scope="module")
def site(folder):
    with Serving(folder / "log", FTBL_DATA_DIR=folder, FTBL_EXHIBITIONS=False) as serving:
        yield serving


@pytest.fixture
def visitor(site):
    with httpx.Client(base_url=site.url, timeout=60) as client:
        client.headers["X-CSRFToken"] = client.get("/").cookies["csrftoken"]
        yield client


def health(visitor):
    return visitor.get("/healthz").json()


def test_a_full_disk_shows_in_health_and_play_resumes_when_there_is_room(site, visitor):
    # No file of this one process may grow, or be written beyond its first byte.
    server = psutil.Process(site.pid)
    limits = server.rlimit(psutil.RLIMIT_FSIZE)
    server.rlimit(psutil.RLIMIT_FSIZE, (1, limits[1]))
    try:
        assert health(visitor)["database"] == "unwritable"
        assert visitor.post("/play/").status_code == 503
        assert visitor.get("/rules/").status_code == 200
    finally:
        server.rlimit(psutil.RLIMIT_FSIZE, limits)

    wait_for(lambda: health(visitor)["status"] == "ok", "good health", 30)
    assert visitor.post("/play/").status_code == 302


def test_a_database_that_another_program_has_locked_means_try_again(folder, visitor):
    with closing(sqlite3.connect(folder / "ftbl.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        response = visitor.post("/play/")

    assert (response.status_code, "Retry-After" in response.headers) == (503, True)
    assert visitor.post("/play/").status_code == 302


def test_two_first_starts_on_one_folder_both_serve(tmp_path):
    twins = [Serving(tmp_path / f"{name}.log", FTBL_DATA_DIR=tmp_path / "new") for name in "ab"]
    try:
        start(twins)
        assert [httpx.get(each.url, timeout=60).status_code for each in twins] == [200, 200]
    finally:
        for each in twins:
            each.stop()
