"""The machine's own Firefox, which Playwright drives over WebDriver BiDi."""

import os
import shutil

NAMES = ("firefox-esr", "firefox")
LAUNCH = {
    "channel": "moz-firefox",  # as Mozilla builds it, not Playwright's patched copy
    "firefox_user_prefs": {
        "ui.prefersReducedMotion": 1,  # BiDi cannot ask for this one page at a time
        "dom.ipc.processPrelaunch.enabled": False,
    },
}


def path() -> str | None:
    return os.environ.get("FTBL_FIREFOX") or next(filter(None, map(shutil.which, NAMES)), None)
