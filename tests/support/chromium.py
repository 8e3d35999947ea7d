"""The machine's own Chromium, kept off the network."""

import os
import shutil

from tests.support.processes import NotInstalled

NAMES = ("chromium", "chromium-browser", "google-chrome")
QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")


def path() -> str:
    if found := os.environ.get("FTBL_CHROMIUM") or next(filter(None, map(shutil.which, NAMES)), ""):
        return found
    raise NotInstalled("Chromium is not installed")
