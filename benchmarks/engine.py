"""What a match costs, and whether played cup ties go as the rules promise.

    python -m benchmarks.engine [--ties 4000]

Exits 1 if any level's ties are more than four standard deviations from their chance.
"""

import argparse
import sys
from collections.abc import Callable
from fractions import Fraction
from time import process_time

from leagues.rules.pyramid import LEVELS, level_factor, upset_chance
from matches.engine.odds import chance_through, odds_before
from matches.engine.play import play
from matches.engine.setups import Setup
from tests.support.setups import pitch_setup, seed, wheel_setup, within_sampling_error

REPEATS = 2000
LOWER, HIGHER = Fraction(24), Fraction(88)


def milliseconds(work: Callable[[int], object]) -> float:
    started = process_time()
    for number in range(REPEATS):
        work(number)
    return 1000 * (process_time() - started) / REPEATS


def print_costs(name: str, setup: Setup) -> None:
    match = milliseconds(lambda number: play(seed(number), setup))
    odds = milliseconds(lambda _: odds_before(setup))
    print(f"{name}: {match:.2f} ms of CPU a match, {odds:.2f} ms for its exact odds")


def ties_at(level: int) -> dict[str, Setup]:
    rating = round(10 * LOWER * level_factor(LOWER, HIGHER, level))
    return {
        "Pitch": pitch_setup(knockout=True, home_through=upset_chance(LOWER, HIGHER, level)),
        "Wheel": wheel_setup(knockout=True, home_rating=rating, away_rating=int(10 * HIGHER)),
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--ties", type=int, default=4000, help="at each level, in each format")
    ties = parser.parse_args().ties
    print_costs("Wheel", wheel_setup())
    print_costs("Pitch", pitch_setup())
    agreed = []
    for level in LEVELS:
        for name, setup in ties_at(level).items():
            won = sum(play(seed(number), setup)[-1]["winner"] == "home" for number in range(ties))
            chance = chance_through(setup)
            agreed.append(within_sampling_error(won, ties, chance))
            print(f"{name}, 24 v 88, level {level}: {won / ties:.2%} played, {chance:.2%} promised")
    return int(not all(agreed))


if __name__ == "__main__":
    sys.exit(main())
