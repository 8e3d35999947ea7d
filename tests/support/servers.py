"""A Redis and a PostgreSQL of our own."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tests.support.processes import HOST, Process, free_port, listens, program


def database_url(database: Mapping[str, Any]) -> str:
    """How another process reaches the database of these Django settings."""
    if database["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{database['NAME']}"
    return "postgres://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**database)


class Redis(Process):
    def __init__(self, folder: Path, options: Sequence[str] = ("--save", "")) -> None:
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}/0"
        command = [program("redis-server"), *options, "--bind", HOST, "--port", str(self.port)]
        super().__init__(command, folder / "redis.log", lambda: listens(self.port), cwd=folder)


class Postgres(Process):
    """A new cluster, whose superuser is `ftbl`. It is deleted when it is stopped."""

    stop_signal = signal.SIGQUIT

    def __init__(self, password: str = "ftbl", durable: bool = False) -> None:
        self.port = free_port()
        self.url = f"postgres://ftbl:{password}@{HOST}:{self.port}/postgres"
        self._folder = Path(tempfile.mkdtemp(prefix="ftbl-postgres-"))
        # PostgreSQL refuses to run as root.
        popen: dict[str, Any] = {"cwd": self._folder, "user": None if os.geteuid() else "nobody"}
        self._initialise(password, popen)
        command = [program("postgres"), "-D", "data", "-h", HOST, "-p", str(self.port), "-k", ""]
        command += [] if durable else ["-c", "fsync=off"]
        super().__init__(command, self._folder / "postgres.log", self._accepts, **popen)

    def stop(self) -> None:
        super().stop()
        shutil.rmtree(self._folder, ignore_errors=True)

    def _initialise(self, password: str, popen: dict[str, Any]) -> None:
        (self._folder / "password").write_text(password)
        if popen["user"]:
            shutil.chown(self._folder, popen["user"])
        options = ["--username=ftbl", "--pwfile=password", "--auth=scram-sha-256", "--no-sync"]
        command = [program("initdb"), *options, "--encoding=UTF8", "--locale=C.UTF-8", "data"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **popen)

    def _accepts(self) -> bool:
        ask = [program("pg_isready"), "-q", "-h", HOST, "-p", str(self.port), "-U", "ftbl"]
        return subprocess.run(ask).returncode == 0
