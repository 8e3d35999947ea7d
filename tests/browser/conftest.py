"""Real browsers against the real `serve`, which shares the test's database and clock."""

import os
from contextlib import contextmanager
from unittest.mock import patch

import pytest
from django.conf import settings
from django.db import connection
from playwright.sync_api import expect, sync_playwright

from tests.support import chromium, firefox
from tests.support import clock as test_clock
from tests.support.needs import missing
from tests.support.servers import database_url
from tests.support.serving import Serving
from tests.support.sessions import session_of
from tests.support.stage import Screen

# This replaces Playwright's own list, so it repeats the part that matters.
FEATURES_OFF = [
    *("HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "MediaRouter", "PaintHolding"),
    *("AimEnabled", "NetworkTimeServiceQuerying", "OptimizationHints", "PreconnectToSearch"),
    # Each of these starts a renderer for every context, which no test uses.
    *("SpareRendererForSitePerProcess", "WebUIOmniboxAimPopup", "WebUIOmniboxPopup"),
]
FLAGS = [
    *chromium.QUIET,
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--disable-gpu",  # an emulated one is slower than none
    # A name that browsers do not trust as they trust localhost, like a laptop's on a home network.
    "--host-resolver-rules=MAP laptop.test 127.0.0.1",
]
DESKTOP, PHONE = {"width": 1440, "height": 900}, {"width": 390, "height": 844}
# The site uses each machine's own font. The tests all use a wide one that machines come with:
# DejaVu Sans on Linux, and elsewhere Verdana, which is about as wide.
WIDE_FONT = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`:root {
    --font: "DejaVu Sans", Verdana, sans-serif !important;
    --mono: "DejaVu Sans Mono", Menlo, "Courier New", monospace !important;
  }`);
  document.adoptedStyleSheets = [sheet];
}"""

expect.set_options(timeout=20_000)


@pytest.fixture(scope="package")
def launch_options():
    return {"executable_path": chromium.path() or missing("Chromium"), "args": FLAGS}


@pytest.fixture(scope="package")
def driver():
    # Playwright keeps an event loop running in this thread, which Django takes for async code.
    with patch.dict(os.environ, DJANGO_ALLOW_ASYNC_UNSAFE="1"), sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(launch_options, driver):
    return driver.chromium.launch(**launch_options | {"executable_path": chromium.lightest_path()})


@pytest.fixture(scope="package")
def serve(django_db_setup, driver, tmp_path_factory):
    """Makes a server on the test's database and clock, with any other settings."""
    return lambda **environment: Serving(
        tmp_path_factory.mktemp("serve") / "log",
        DATABASE_URL=database_url(connection.settings_dict),
        FTBL_CLOCK="tests.support.clock.now_in_a_server",
        FTBL_SEEDS=settings.FTBL_SEEDS,
        FTBL_EXHIBITIONS="false",
        **{test_clock.VARIABLE: test_clock.shared_file()} | environment,
    )


@pytest.fixture(scope="package")
def server(serve):
    test_clock.Clock().publish()
    with serve() as serving:
        yield serving


@pytest.fixture
def site(server, transactional_db, clock):
    clock.run()
    logged = len(server.log.read_text())
    yield server
    print(server.log.read_text()[logged:])


@contextmanager
def pages_in(browser, site):
    """Opens each page in a context of its own. What its console complains of is `page.errors`."""
    pages = []

    def open_page(user=None, phone=False, **options):
        device = {"viewport": PHONE if phone else DESKTOP, "has_touch": phone}
        context = browser.new_context(base_url=site.url, **device | options)
        context.add_init_script(WIDE_FONT)
        if user:
            cookie = {"name": settings.SESSION_COOKIE_NAME, "value": session_of(user)}
            context.add_cookies([cookie | {"url": site.url}])
        page = context.new_page()
        page.errors = []
        page.on("pageerror", lambda error: page.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and page.errors.append(said.text))
        pages.append(page)
        return page

    yield open_page
    errors = [error for page in pages for error in page.errors]
    for page in pages:
        page.context.close()
    assert errors == []


@pytest.fixture
def visit(browser, site):
    """A page in Chromium.

    It asks for reduced motion unless it is `moving`: a turning wheel takes a whole core to draw.
    """

    def open_page(user=None, phone=False, moving=False, **options):
        motion = {"reduced_motion": "no-preference" if moving else "reduce"}
        return open_any(user, phone, **motion | options)

    with pages_in(browser, site) as open_any:
        yield open_page


@pytest.fixture
def visit_in_whole_chromium(driver, launch_options, site):
    """For notifications, which the headless shell lacks."""
    with driver.chromium.launch(**launch_options) as browser, pages_in(browser, site) as open_page:
        yield open_page


@pytest.fixture
def visit_in_firefox(driver, site):
    """As `visit`, but always with reduced motion."""
    path = firefox.path() or missing("Firefox")
    with (
        driver.firefox.launch(executable_path=path, **firefox.LAUNCH) as browser,
        pages_in(browser, site) as open_page,
    ):
        yield open_page


@pytest.fixture
def screen(visit):
    return Screen(visit(phone=True, moving=True))
