"""A 92-club career's season and an idle server, beside version 1.0.

python -m benchmarks.speed [--runs 3] [--only seasons|others|idle] [--release-1 CHECKOUT]

The two versions take turns, each in a process of its own, and the times are CPU seconds.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.players.sites import release_1
from tests.support import ROOT

FORMATS = ("wheel", "pitch")
# The trials' folder goes last on the path, so that they import the checkout under test.
RUN_TRIAL = (
    f"import sys, django; django.setup(); sys.path.append({str(Path(__file__).parent)!r});"
    "import trials; trials.main(*sys.argv[1:])"
)


def measure(checkout: Path, *trial: str) -> dict[str, float]:
    with tempfile.TemporaryDirectory(prefix="ftbl-speed-") as folder:
        settings = {
            "PATH": os.environ["PATH"],
            "DJANGO_SETTINGS_MODULE": "ftbl_site.settings",
            "FTBL_DATA_DIR": folder,
            "PYTHONDONTWRITEBYTECODE": "1",
        }
        command = [sys.executable, "-c", RUN_TRIAL, *trial]
        figures: dict[str, float] = json.loads(
            subprocess.check_output(command, cwd=checkout, env=settings)
        )
    return figures


def compare(old: Path, format: str, runs: int) -> None:
    trial = ("season", format, "standard", "skipped")
    pairs = [(measure(old, *trial), measure(ROOT, *trial)) for _ in range(runs)]
    ratios = [now["cpu"] / then["cpu"] for then, now in pairs]
    then, now = (median(each["cpu"] for each in version) for version in zip(*pairs, strict=True))
    print(
        f"{format}, skipped: {now:.1f} s against {then:.1f} s, "
        f"a ratio of {median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f}); "
        f"{pairs[0][1]['megabytes']:.1f} MB against {pairs[0][0]['megabytes']:.1f} MB",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 21), metavar="N")
    parser.add_argument("--only", choices=["seasons", "others", "idle"])
    parser.add_argument("--release-1", type=Path, help="a checkout of it, if not from git")
    options = parser.parse_args()
    with release_1(options.release_1) as old:
        for format in FORMATS if options.only in (None, "seasons") else ():
            compare(old, format, options.runs)
        for format in FORMATS if options.only in (None, "others") else ():
            for rules, how in ("standard", "watched"), ("touchline", "skipped"):
                cpu, megabytes = measure(ROOT, "season", format, rules, how).values()
                print(f"{format}, {rules}, {how}: {cpu:.1f} s; {megabytes:.1f} MB", flush=True)
        if options.only in (None, "idle"):
            then, now = (measure(each, "idle")["megabytes"] for each in (old, ROOT))
            print(f"idle: {now:.0f} MB a day against {then:.0f} MB")


if __name__ == "__main__":
    main()
