"""Real servers of our own, on free loopback ports, that can be killed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

HOST = "127.0.0.1"
PATIENCE = 120  # seconds, for a machine that is busy

T = TypeVar("T")


class NotInstalled(Exception):
    pass


def program(name: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH."""
    hidden = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if found := shutil.which(name, path=os.pathsep.join([*map(str, hidden), *os.get_exec_path()])):
        return found
    raise NotInstalled(f"{name} is not installed")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0


def wait_for(
    condition: Callable[[], T | None], what: str, seconds: float = PATIENCE, pause: float = 0.1
) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(pause)
    return result


def database_url(database: Mapping[str, Any]) -> str:
    """How another process reaches the database of these Django settings."""
    if database["ENGINE"].endswith("sqlite3"):
        return f"sqlite:///{database['NAME']}"
    return "postgres://{USER}:{PASSWORD}@{HOST}:{PORT}/{NAME}".format(**database)


class Process:
    stop_signal = signal.SIGKILL

    def __init__(
        self, command: Sequence[str], log: Path, is_ready: Callable[[], bool], **popen: Any
    ) -> None:
        self.command, self.log, self.is_ready = list(command), log, is_ready
        self._options = popen
        self._running: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *error: object) -> None:
        self.stop()

    @property
    def is_alive(self) -> bool:
        return self._running is not None and self._running.poll() is None

    def start(self) -> Self:
        return self.launch().await_ready()

    def launch(self) -> Self:
        with self.log.open("a") as log:
            self._running = subprocess.Popen(
                self.command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **self._options
            )
        return self

    def await_ready(self) -> Self:
        wait_for(lambda: not self.is_alive or self.is_ready(), f"{self.log.stem} to start")
        if not self.is_alive:
            raise RuntimeError(f"{self.log.stem} has stopped:\n{self.log.read_text()[-3000:]}")
        return self

    def kill(self) -> None:
        """`kill -9`, for its children too, as when a container dies."""
        if self._running and self.is_alive:
            parent = psutil.Process(self._running.pid)
            parent.suspend()  # or it might start another child meanwhile
            for each in [*parent.children(recursive=True), parent]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            self._running.wait()

    def stop(self) -> None:
        if self._running and self.is_alive:
            self._running.send_signal(self.stop_signal)
            self._running.wait()


def start(processes: Sequence[Process]) -> None:
    """Side by side, since each takes a while."""
    for process in processes:
        process.launch()
    for process in processes:
        process.await_ready()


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
