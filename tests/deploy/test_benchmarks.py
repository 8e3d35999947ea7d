"""The benchmarks, at their smallest. Those that take a minute even so are left to mypy."""

import subprocess
import sys

import pytest

from benchmarks.players.sites import RELEASE_1
from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("_servers")


def has_release_1():
    return subprocess.run(["git", "cat-file", "-e", RELEASE_1], cwd=ROOT).returncode == 0


def benchmark(command):
    done = subprocess.run(
        [sys.executable, "-m", *f"benchmarks.{command}".split()],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    print(done.stdout, done.stderr)
    return done


@pytest.mark.parametrize(
    ("command", "finding"),
    [
        ("engine --ties=100", "level 7"),
        ("touchline --format=wheel --leagues=1", "Best reply"),
        ("simulated.sample_bot --seasons=2", "Gained by calls"),
        ("simulated.mini_times", "Gain over a constant"),
        ("simulated.reselling", "Other friend"),
        ("live.fanout --viewers=5 --gap=0.1", "bare, 5 watching"),
        ("live.leagues --leagues 1 2 --seconds=4", "times the CPU"),
        ("players crowd --people=6 --arrive=2 --play=40", "kick-off late"),
        ("players crowd --people=3 --league=3 --arrive=1 --play=40 --release-1", "kick-off late"),
    ],
)
def test_a_benchmark_runs_to_its_finding(command, finding):
    if "--release-1" in command and not has_release_1():
        pytest.skip("this clone lacks the history that release 1 is taken from")
    done = benchmark(command)

    assert done.returncode == 0
    assert finding in done.stdout
    assert "Traceback" not in done.stdout


def test_nothing_is_lost_through_one_fault_of_each_kind():
    assert benchmark("faults --leagues=4 --faults=10").returncode == 0


def test_the_audit_fails_once_the_claim_is_taken_out():
    done = benchmark("faults --leagues=4 --faults=1 --without-claim")

    assert done.returncode == 1
    assert "FAILED  every fixture was played exactly once" in done.stdout
