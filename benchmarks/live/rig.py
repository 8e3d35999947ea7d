"""A throw-away site on loopback, for the live benchmarks."""

import os
import resource
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import psutil
from django.core.management import call_command

from tests.support.servers import HOST, Process, free_port, listens

_folder = tempfile.TemporaryDirectory(prefix="ftbl-benchmark-")
FOLDER = Path(_folder.name)


def set_up() -> None:
    for name in ("DATABASE_URL", "REDIS_URL", "FTBL_HTTPS", "FTBL_CLOCK"):
        os.environ.pop(name, None)
    os.environ |= {
        "DJANGO_SETTINGS_MODULE": "ftbl_site.settings",
        "FTBL_DATA_DIR": str(FOLDER),
        "FTBL_EXHIBITIONS": "false",
        "FTBL_SOCKETS_PER_ADDRESS": "100000",
    }
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    # Stopped either way, a benchmark stops its servers too.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    django.setup()
    call_command("migrate", verbosity=0)


class Server:
    def __init__(self, port: int, command: list[str]) -> None:
        self.port = port
        (self._process,) = (p for p in psutil.Process().children() if p.cmdline() == command)

    def url(self, path: str) -> str:
        return f"ws://{HOST}:{self.port}{path}"

    def cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(self._process.memory_info().rss)

    def is_connected_to(self, port: int) -> bool:
        return any(
            each.raddr and each.raddr.port == port for each in self._process.net_connections()
        )


@contextmanager
def running(command: str, **environment: str) -> Iterator[Server]:
    """Give Python a command that has {host} and {port} in it, and wait until it listens."""
    port = free_port()
    words = [sys.executable, *command.format(host=HOST, port=port).split()]
    log = FOLDER / f"server-{port}.log"
    with Process(words, log, lambda: listens(port), env=os.environ | environment):
        yield Server(port, words)
    print(log.read_text()[-2000:] if "Traceback" in log.read_text() else "", end="")


def daphne(application: str) -> str:
    endpoint = "tcp:port={port}:interface={host}:backlog=2048"
    return f"-m daphne -v 0 --websocket_connect_timeout 20 -e {endpoint} {application}"


def uvicorn(application: str) -> str:
    options = "--ws-per-message-deflate false --lifespan off --log-level warning"
    return f"-m uvicorn --host {{host}} --port {{port}} {options} {application}"


SERVE = "manage.py serve --host {host} --port {port}"
