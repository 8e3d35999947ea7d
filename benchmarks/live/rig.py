"""A throw-away site on loopback, for the live benchmarks."""

import os
import resource
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import django
import psutil
from django.core.management import call_command

HOST = "127.0.0.1"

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
    def __init__(self, pid: int, port: int) -> None:
        self.port = port
        self._process = psutil.Process(pid)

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
    """Start a command that has {host} and {port} in it, and wait until it listens."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    words = command.format(host=HOST, port=port).split()
    words[0] = sys.executable if words[0] == "python" else words[0]
    process = subprocess.Popen(words, env=os.environ | environment, stdout=subprocess.DEVNULL)
    try:
        _wait_for(port, process)
        yield Server(process.pid, port)
    finally:
        process.kill()
        process.wait()


def _wait_for(port: int, process: "subprocess.Popen[bytes]") -> None:
    deadline = time.monotonic() + 120
    while process.poll() is None and time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.1)
    raise RuntimeError(f"{process.args!r} did not start listening.")


def daphne(application: str) -> str:
    endpoint = "tcp:port={port}:interface={host}:backlog=2048"
    return f"python -m daphne -v 0 --websocket_connect_timeout 20 -e {endpoint} {application}"


def uvicorn(application: str) -> str:
    options = "--ws-per-message-deflate false --lifespan off --log-level warning"
    return f"python -m uvicorn --host {{host}} --port {{port}} {options} {application}"


SERVE = "python manage.py serve --host {host} --port {port}"
REDIS = "redis-server --bind {host} --port {port} --appendonly no --dir " + str(FOLDER)
