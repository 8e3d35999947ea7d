"""Programs run on free loopback ports, that can be killed and started again."""

import os
import shutil
import signal
import socket
import subprocess
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil

from tests.support import ROOT

HOST = "127.0.0.1"
PATIENCE = 120  # seconds, for a machine that is busy

T = TypeVar("T")


class NotInstalled(Exception):
    pass


def program(name: str) -> str:
    """Debian keeps PostgreSQL's programs off the PATH, and so does make with its own uv."""
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    folders = [*postgres, *os.get_exec_path(), ROOT / ".uv/bin"]
    if found := shutil.which(name, path=os.pathsep.join(map(str, folders))):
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

    @property
    def pid(self) -> int:
        assert self._running
        return self._running.pid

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
            parent = psutil.Process(self.pid)
            parent.suspend()  # or it might start another child meanwhile
            for each in [*parent.children(recursive=True), parent]:
                with suppress(psutil.NoSuchProcess):
                    each.kill()
            self._running.wait()

    def stop(self) -> None:
        if self.is_alive:
            self.end_with(self.stop_signal)

    def end_with(self, how: signal.Signals) -> int:
        """Its exit code."""
        assert self._running
        self._running.send_signal(how)
        return self._running.wait(PATIENCE)


def start(processes: Sequence[Process]) -> None:
    """Side by side, since each takes a while."""
    for process in processes:
        process.launch()
    for process in processes:
        process.await_ready()
