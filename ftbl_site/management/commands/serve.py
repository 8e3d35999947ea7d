import errno
import io
import socket
from argparse import ArgumentParser
from functools import partial
from typing import Any

import segno
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from ftbl_site.server import home_network
from ftbl_site.server.database import set_up_database
from ftbl_site.server.embedded import worker_and_beat
from ftbl_site.server.home_network import EVERYWHERE


class Command(BaseCommand):
    help = "Set up what is missing and run the whole site in one process."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for the home network")
        parser.add_argument("--port", type=int, default=8000, help="0 for any free one")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        port = _free_port(host, port)
        home_network.note_listening(host)
        set_up_database()
        connection.close()
        # Importing Daphne's server installs an event loop, which `help` must not pay for.
        from ftbl_site.server import web_server

        greet = partial(print, greeting(host, port), file=self.stdout, flush=True)
        with worker_and_beat():
            if not web_server.run(host, port, greet):
                raise CommandError(f"Cannot listen on {host}, port {port}.")
        self.stdout.write("Stopped. The next start carries on from here.")


def _free_port(host: str, port: int) -> int:
    """Tried before anything else, so that a second `serve` never touches the first one's data."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except OverflowError:
        raise CommandError(f"--port must be from 0 to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is taken. Choose another: --port {port + 1}, "
                f"or make run PORT={port + 1}."
            ) from None
        raise CommandError(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None


def greeting(host: str, port: int) -> str:
    here = "127.0.0.1" if host in EVERYWHERE else f"[{host}]" if ":" in host else host
    lines = [f"FTBL is on at http://{here}:{port}/  (Ctrl-C stops it)"]
    if host in EVERYWHERE and (address := home_network.address()):
        url, code = f"http://{address}:{port}/", io.StringIO()
        segno.make(url).terminal(code, compact=True)
        lines += [
            f"On your home network: {url}",
            "Open that address here too, so that the invite links you copy work for others.",
            code.getvalue(),
        ]
    return "\n".join(lines)
