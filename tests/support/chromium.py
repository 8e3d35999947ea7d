"""The machine's own Chromium, kept off the network."""

import os
import shutil

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def path() -> str | None:
    return os.environ.get("FTBL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), None)


def lightest_path() -> str | None:
    """The same engine without the browser round it loads a page for a third less."""
    shell = shutil.which("chromium-headless-shell")
    return os.environ.get("FTBL_CHROMIUM") or shell or path()
