"""The real `serve`, as a process of its own."""

import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from tests.support import ROOT
from tests.support.processes import Process

FTBL = (sys.executable, str(ROOT / "manage.py"))


def site_environment(**changes: object) -> dict[str, str]:
    """For a command that runs on the real settings, not the tests'."""
    changes = {"DJANGO_SETTINGS_MODULE": "ftbl_site.settings"} | changes
    return os.environ | {name: str(value) for name, value in changes.items()}


class Serving(Process):
    url = ""

    def __init__(self, log: Path, ftbl: Sequence[str] = FTBL, **environment: object) -> None:
        command = [*ftbl, "serve", "--port", "0"]
        super().__init__(command, log, self._has_an_address, env=site_environment(**environment))

    def _has_an_address(self) -> bool:
        if found := re.search(r"on at (http://\S+)/", self.log.read_text()):
            self.url = found[1]
        return bool(found)
