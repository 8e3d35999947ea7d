import os
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from django.templatetags.static import static

from ftbl_site.settings import STATICFILES_DIRS, STORAGES
from ftbl_site.web import static_files

BALL = "export const ball = 'round';\n" * 50


@pytest.fixture(autouse=True)
def source(settings, tmp_path):
    """A release whose page imports a module that imports another."""
    scripts = tmp_path / "source/js"
    (scripts / "stage").mkdir(parents=True)
    (scripts / "page.js").write_text('import "./stage/stage.js";')
    (scripts / "stage/stage.js").write_text('export { ball } from "../ball.js";')
    (scripts / "ball.js").write_text(BALL)
    settings.STATICFILES_DIRS = [scripts.parent]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATIC_ROOT = tmp_path / "data/static"
    settings.STORAGES = STORAGES
    return scripts


async def pages(scope, receive, send):
    await send({"type": "http.response.start", "status": 404})
    await send({"type": "http.response.body", "body": b"from Django"})


def start():
    transport = httpx.ASGITransport(static_files.in_front_of(pages))
    return httpx.AsyncClient(transport=transport, base_url="http://testserver")


async def test_a_hashed_file_is_compressed_and_kept_for_good():
    answer = await start().get(static("js/ball.js"))
    assert answer.text == BALL
    assert answer.headers["Content-Encoding"] == "gzip"
    assert "immutable" in answer.headers["Cache-Control"]
    assert answer.headers["X-Content-Type-Options"] == "nosniff"


async def test_a_plain_name_still_answers_but_is_not_kept():
    answer = await start().get("/static/js/ball.js")
    assert (answer.text, answer.headers["Cache-Control"]) == (BALL, "max-age=60, public")


async def test_a_file_that_the_browser_has_is_not_sent_again():
    browser = start()
    had = {"If-None-Match": (await browser.get("/static/js/ball.js")).headers["ETag"]}
    assert (await browser.get("/static/js/ball.js", headers=had)).status_code == 304


@pytest.mark.parametrize("path", ["/rules/", "/static/missing.js"])
async def test_all_else_goes_to_django(path):
    assert (await start().get(path)).text == "from Django"


def test_a_changed_module_renames_all_that_import_it_even_if_it_is_older(source):
    static_files.collect()
    before = static("js/page.js")
    (source / "ball.js").write_text("export const ball = 'oval';")
    os.utime(source / "ball.js", (0, 0))
    static_files.collect()
    assert static("js/page.js") != before


def test_processes_that_start_together_collect_once(monkeypatch):
    runs, real = [], static_files.call_command
    monkeypatch.setattr(
        static_files, "call_command", lambda *args, **options: runs.append(real(*args, **options))
    )
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: static_files.collect(), range(4)))
    assert len(runs) == 1


async def test_under_debug_an_edit_shows_at_once(settings, source):
    settings.DEBUG = True
    browser = start()
    (source / "ball.js").write_text("edited")
    assert (await browser.get(static("js/ball.js"))).text == "edited"


async def test_a_data_folder_that_cannot_be_written_still_serves_the_files(settings, caplog):
    settings.STATIC_ROOT.parent.write_text("a file, where the folder should be")
    assert (await start().get(static("js/ball.js"))).text == BALL
    assert "unhashed and uncompressed" in caplog.text


def test_every_import_in_the_sites_own_modules_is_hashed(settings):
    settings.STATICFILES_DIRS = STATICFILES_DIRS
    static_files.collect()
    imported = [
        name
        for module in (settings.STATIC_ROOT / "js").rglob(f"*.{'?' * 12}.js")
        for name in re.findall(r"""["'`]([./][^"'`]*\.js)["'`]""", module.read_text())
    ]
    assert len(imported) > 50
    assert [name for name in imported if not re.search(r"\.[0-9a-f]{12}\.js$", name)] == []
