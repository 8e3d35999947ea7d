"""The real `serve`, as a process of its own."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

MANAGE = Path(__file__).parents[2] / "manage.py"


class Serving:
    def __init__(self, log, *options, command=(sys.executable, MANAGE), **environment):
        self.log = log
        own = {"DJANGO_SETTINGS_MODULE": "ftbl_site.settings"}
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [*command, "serve", "--port", "0", *options],
                env=os.environ | own | {name: str(value) for name, value in environment.items()},
                stdout=output,
                stderr=subprocess.STDOUT,
            )

    def __enter__(self):
        for _ in range(1200):
            if found := re.search(r"on at (http://\S+)/", self.log.read_text()):
                self.url = found[1]
                return self
            if self.process.poll() is not None:
                break
            time.sleep(0.1)
        self.__exit__()
        raise AssertionError(f"serve did not start:\n{self.log.read_text()}")

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
