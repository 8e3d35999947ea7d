"""Scripted people who send what a browser sends, against a server of the benchmark's own."""

import argparse
import resource
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path

import uvloop

from benchmarks.players import cost, crowd, sites
from tests.support import ROOT


def up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not 1 <= int(text) <= most:
            raise argparse.ArgumentTypeError(f"must be from 1 to {most}")
        return int(text)

    return number


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.players", description=__doc__)
    parser.add_argument("--checkout", type=Path, help="of release 1; by default it comes from git")
    commands = parser.add_subparsers(dest="command", required=True)

    many = commands.add_parser("crowd", help=crowd.__doc__)
    many.add_argument("--people", type=up_to(2500), default=300)
    many.add_argument("--league", type=up_to(24), help="hosted leagues of so many, not Play now")
    many.add_argument("--arrive", type=up_to(600), default=60, help="over so many seconds")
    many.add_argument("--play", type=up_to(1200), default=120, help="for so many seconds more")
    many.add_argument("--rules", choices=["touchline", "standard"], default="touchline")
    server = many.add_mutually_exclusive_group()
    server.add_argument("--web", type=up_to(4), help="so many processes, on PostgreSQL and Redis")
    server.add_argument("--release-1", action="store_true")

    few = commands.add_parser("cost", help=cost.__doc__)
    few.add_argument("--rounds", type=up_to(9), default=3)
    return parser.parse_args()


def main() -> None:
    options = parse_options()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65536), most_files))
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the servers stop too
    with ExitStack() as held:
        if options.command == "cost" or options.release_1:
            old = held.enter_context(sites.release_1(options.checkout))
        if options.command == "cost":
            uvloop.run(cost.compare(old, options.rounds))
            return
        if options.web:
            site = held.enter_context(sites.compose(options.web, options.rules))
        else:
            checkout = old if options.release_1 else ROOT
            site = held.enter_context(sites.one_process(checkout, options.rules))
        run = crowd.measure(site, options.people, options.league, options.arrive, options.play)
        sys.exit(0 if uvloop.run(run) else 1)


if __name__ == "__main__":
    main()
