"""Play leagues on the processes of docker-compose.yml while killing them, then audit the lot.

Needs PostgreSQL and Redis installed, and starts its own on loopback. Exits 1 if a check fails.
"""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path
from random import Random

from tests.support import scratch
from tests.support.deployment import Deployment

MOST_FAULTS = 1000


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.faults", description=__doc__)
    parser.add_argument("--faults", type=int, default=100, help="10 makes one of each kind")
    parser.add_argument("--leagues", type=int, default=6, choices=range(1, 25), metavar="1-24")
    parser.add_argument("--seed", type=int, default=1, help="of the faults and the orders")
    parser.add_argument("--without-claim", action="store_true", help="to see the audit fail")
    parser.add_argument("--without-seal", action="store_true", help="to see that of calls fail")
    options = parser.parse_args()
    if not 0 <= options.faults <= MOST_FAULTS:
        parser.error(f"--faults must be from 0 to {MOST_FAULTS}")
    return options


def main() -> None:
    options = parse_options()
    folder = Path(tempfile.mkdtemp(prefix="ftbl-faults-"))
    print(f"The logs are in {folder}, and stay there if the run fails.", flush=True)
    with Deployment(folder, FTBL_EXHIBITIONS="false") as deployment:
        patch = "unclaimed" if options.without_claim else "failing"
        deployment.services["worker"]["command"] += [f"--include=benchmarks.faults.{patch}"]
        for service in "web", "worker", "slow_worker":
            environment = deployment.services[service]["environment"]
            environment["FTBL_CLOCK"] = "benchmarks.faults.switches.now"
        if options.without_seal:
            deployment.services["web"]["environment"]["FTBL_CLOCK"] = (
                "benchmarks.faults.unsealed.now"
            )
        deployment.up(web=2, worker=2, beat=2, slow_worker=1)
        scratch.set_up_django(**deployment.container("migrate").environment)
        from benchmarks.faults import trial  # its models need the deployment's settings

        passed = trial.run(deployment, options.faults, options.leagues, Random(options.seed))
    if not passed:
        sys.exit(1)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
