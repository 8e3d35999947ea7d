"""The servers that the live benchmarks start, and what can be measured of them."""

import os
import sys

import psutil
from django.conf import settings

from tests.support import ROOT
from tests.support.processes import HOST, Process, free_port, listens

SERVE = "manage.py serve --host {host} --port {port}"


def daphne(application: str) -> str:
    endpoint = "tcp:port={port}:interface={host}:backlog=2048"
    return f"-m daphne -v 0 --websocket_connect_timeout 20 -e {endpoint} {application}"


def uvicorn(application: str) -> str:
    options = "--ws-per-message-deflate false --lifespan off --log-level warning"
    return f"-m uvicorn --host {{host}} --port {{port}} {options} {application}"


class Server(Process):
    """Python, given a command that has {host} and {port} in it."""

    def __init__(self, command: str, **environment: str) -> None:
        self.port = free_port()
        super().__init__(
            [sys.executable, *command.format(host=HOST, port=self.port).split()],
            settings.FTBL_DATA_DIR / f"server-{self.port}.log",
            lambda: listens(self.port),
            env=os.environ | environment,
            cwd=ROOT,
        )

    def stop(self) -> None:
        super().stop()
        if "Traceback" in (log := self.log.read_text()):
            print(log[-2000:])

    def url(self, path: str) -> str:
        return f"ws://{HOST}:{self.port}{path}"

    def cpu_seconds(self) -> float:
        times = psutil.Process(self.pid).cpu_times()
        return float(times.user + times.system)

    def memory(self) -> int:
        return int(psutil.Process(self.pid).memory_info().rss)

    def is_connected_to(self, port: int) -> bool:
        connections = psutil.Process(self.pid).net_connections()
        return any(each.raddr and each.raddr.port == port for each in connections)
