"""The servers under test, each with data of its own and settings as they come."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from tests.support import ROOT
from tests.support.deployment import Deployment
from tests.support.processes import HOST, Process, free_port, listens

RELEASE_1 = "f78d8a3"


@dataclass
class Site:
    ports: Sequence[int]
    processes: Sequence[Process]
    rules: str  # that its people choose
    is_release_1: bool = False

    def cpu_seconds(self) -> float:
        total = 0.0
        for parent in (psutil.Process(each.pid) for each in self.processes):
            for process in parent, *parent.children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    total += sum(process.cpu_times()[:4])  # its own, and its ended children's
        return total

    def megabytes(self) -> int:
        return int(sum(psutil.Process(each.pid).memory_info().rss for each in self.processes) / 1e6)

    def tracebacks(self) -> str:
        logs = (each.log.read_text() for each in self.processes)
        return "".join(log[log.index("Traceback") :][:3000] for log in logs if "Traceback" in log)


@contextmanager
def one_process(checkout: Path, rules: str, **settings: str) -> Iterator[Site]:
    """`serve`, under the checkout's own Python if it has one."""
    own_python, port = checkout / ".venv/bin/python", free_port()
    python = str(own_python) if own_python.exists() else sys.executable
    with tempfile.TemporaryDirectory(prefix="ftbl-players-") as folder:
        settings |= {"FTBL_DATA_DIR": folder, "FTBL_PROXIES": "1", "PYTHONDONTWRITEBYTECODE": "1"}
        with Process(
            [python, "manage.py", "serve", "--host", HOST, "--port", str(port)],
            Path(folder, "serve.log"),
            lambda: listens(port),
            env={"PATH": os.environ["PATH"]} | settings,
            cwd=checkout,
        ) as server:
            yield Site([port], [server], rules, is_release_1=checkout != ROOT)


@contextmanager
def compose(web: int, rules: str) -> Iterator[Site]:
    """The processes of docker-compose.yml, but for its proxy: each person keeps to one `web`."""
    with (
        tempfile.TemporaryDirectory(prefix="ftbl-players-") as folder,
        Deployment(Path(folder)) as deployment,
    ):
        deployment.up(web=web, worker=1, slow_worker=1, beat=1)
        processes = [*deployment.containers, deployment.postgres, deployment.redis]
        yield Site([each.port for each in deployment.all("web")], processes, rules)


@contextmanager
def release_1(checkout: Path | None) -> Iterator[Path]:
    """The checkout that is given, or else a copy from this repository's history."""
    if checkout:
        yield checkout.resolve()
        return
    with tempfile.TemporaryDirectory(prefix="ftbl-release-1-") as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE_1], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        yield Path(folder)
