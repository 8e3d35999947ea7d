"""docker-compose.yml without Docker: its own commands, settings and checks, as local processes.

Only what a container would keep to itself is changed: host names, ports and paths.
"""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Self

import httpx
import psycopg
import yaml

from tests.support import ROOT
from tests.support.processes import HOST, Process, free_port, listens, start
from tests.support.servers import Postgres, Redis

VARIABLE = re.compile(r"\$\{(\w+):-([^}]*)\}")


def read_services(dotenv: Mapping[str, str]) -> dict[str, Any]:
    def fill_in(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: fill_in(each) for key, each in value.items()}
        if isinstance(value, str):
            return VARIABLE.sub(lambda found: dotenv.get(found[1], found[2]), value)
        return value

    compose = yaml.safe_load((ROOT / "docker-compose.yml").read_text())
    services: dict[str, Any] = fill_in(compose["services"])
    return services


class Container(Process):
    """One copy of a service, with a port and a /tmp of its own."""

    def __init__(self, deployment: "Deployment", service: str) -> None:
        self.service, self.port = service, free_port()
        self.url = f"http://{HOST}:{self.port}"
        self._spec = deployment.services[service]
        self._folder = deployment.folder / f"{service}-{self.port}"
        self._folder.mkdir()
        self._pulse = self._folder / "pulse"
        self._places = deployment.places | {"8000": str(self.port), "/tmp/pulse": str(self._pulse)}
        self.environment = {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), *os.get_exec_path()]),
            "PYTHONPATH": str(ROOT),
            "PYTHONUNBUFFERED": "1",
        } | {name: self._local(value) for name, value in self._spec.get("environment", {}).items()}
        super().__init__(
            [self._local(word) for word in self._spec.get("command", ())],
            deployment.folder / f"{self._folder.name}.log",
            self._is_ready,
            env=self.environment,
            cwd=self._folder,
        )

    def run(self, command: Sequence[str] = (), **options: Any) -> str:
        """As `docker compose run`: the service's own command, or another with its settings."""
        done = self._execute(command or self.command, **options)
        if done.returncode:
            raise RuntimeError(f"{done.args} failed:\n{done.stdout}{done.stderr}")
        return done.stdout + done.stderr

    def passes_its_check(self) -> bool:
        kind, *words = map(self._local, self._spec["healthcheck"]["test"])
        return self._execute(["sh", "-c", *words] if kind == "CMD-SHELL" else words).returncode == 0

    def health(self) -> dict[str, str]:
        parts: dict[str, str] = httpx.get(f"{self.url}/healthz", timeout=30).json()
        return parts

    def kill(self) -> None:
        super().kill()
        self._pulse.unlink(missing_ok=True)

    def _is_ready(self) -> bool:
        return listens(self.port) or self._pulse.exists()

    def _local(self, text: str) -> str:
        places = "|".join(map(re.escape, self._places))
        return re.sub(rf"({places})\b", lambda found: self._places[found[0]], text)

    def _execute(self, command: Sequence[str], **options: Any) -> subprocess.CompletedProcess[str]:
        options = {"env": self.environment, "cwd": self._folder} | options
        return subprocess.run(command, capture_output=True, text=True, **options)


class Deployment(ExitStack):
    """Entering it makes the secrets, starts both servers and migrates. `up` starts the rest."""

    def __init__(self, folder: Path, **dotenv: str) -> None:
        super().__init__()
        self.folder, self.services = folder, read_services(dotenv)
        self.places = {"/data": str(folder / "data"), "0.0.0.0": HOST}
        self.containers: list[Container] = []

    def __enter__(self) -> Self:
        try:
            self.container("secrets").run()
            self._start_postgres()
            self._start_redis()
            self.container("migrate").run()
        except BaseException:
            self.close()
            raise
        return self

    def container(self, service: str) -> Container:
        return Container(self, service)

    def up(self, **scale: int) -> None:
        new = [self.container(service) for service, count in scale.items() for _ in range(count)]
        for container in new:
            self.callback(container.stop)
        self.containers += new
        start(new)

    def all(self, service: str) -> list[Container]:
        return [each for each in self.containers if each.service == service]

    def _start_postgres(self) -> None:
        """What the official image does with these variables."""
        variables = self.container("postgres").environment
        password = Path(variables["POSTGRES_PASSWORD_FILE"]).read_text()
        self.postgres = self.enter_context(Postgres(password, durable=True))
        with psycopg.connect(self.postgres.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {variables['POSTGRES_DB']}")
        self._move("postgres", 5432, self.postgres.port)

    def _start_redis(self) -> None:
        self.redis = self.enter_context(Redis(self.folder, self.services["redis"]["command"][1:]))
        self._move("redis", 6379, self.redis.port)

    def _move(self, service: str, port: int, local_port: int) -> None:
        self.places |= {f"{service}:{port}": f"{HOST}:{local_port}", str(port): str(local_port)}
