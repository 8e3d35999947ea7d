import subprocess
import sys

import pytest

from tests.support import ROOT

pytestmark = pytest.mark.usefixtures("_servers")


def run_faults(*options):
    command = [sys.executable, "-m", "benchmarks.faults", "--leagues=4", *options]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    print(done.stdout, done.stderr)
    return done


def test_nothing_is_lost_through_one_fault_of_each_kind():
    assert run_faults("--faults=7").returncode == 0


def test_the_audit_fails_once_the_claim_is_taken_out():
    done = run_faults("--faults=1", "--without-claim")

    assert done.returncode == 1
    assert "FAILED  every fixture was played exactly once" in done.stdout
