"""What a 92-club league costs on SQLite, through the real tasks.

python -m benchmarks.simulated.seasons [--format wheel|pitch] [--seasons 20]
"""

import argparse
import resource
import statistics
import time
from dataclasses import dataclass
from pathlib import Path

from leagues import simulation
from leagues.models import Fixture, League
from leagues.rules.presets import PRESETS


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    rounds: list[float]  # seconds to kick off and settle each round of 46 fixtures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=["wheel", "pitch"], default="wheel")
    parser.add_argument("--seasons", type=int, default=1)
    options = parser.parse_args()
    print("season  seconds   CPU  round: median  slowest   peak MB  disk MB")
    with simulation.sandbox(seed=1) as database:
        league = simulation.robot_league(options.format, PRESETS["england-2002"])
        for season in range(1, options.seasons + 1):
            cost = _season(league.pk)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(
                f"{season:6}  {cost.seconds:7.1f} {cost.cpu_seconds:5.1f}"
                f"  {statistics.median(cost.rounds):13.3f}  {max(cost.rounds):7.3f}"
                f"  {peak:8.0f}  {_megabytes(database):7.1f}",
                flush=True,
            )


def _season(league_id: int) -> Cost:
    league, rounds = League.objects.get(pk=league_id), []
    began = last = time.perf_counter()
    cpu = time.process_time()
    for number in simulation.play_season(league):
        took = time.perf_counter() - last
        fixtures = Fixture.objects.filter(round__season=league.season, round__number=number)
        # The first and last rounds also carry the season's draw and its summer.
        if fixtures.count() == 46 and number > 1 and league.stage != League.Stage.FINISHED:
            rounds.append(took)
        last = time.perf_counter()
    return Cost(last - began, time.process_time() - cpu, rounds)


def _megabytes(database: Path) -> float:
    return database.stat().st_size / 1e6


if __name__ == "__main__":
    main()
