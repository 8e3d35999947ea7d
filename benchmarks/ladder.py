"""Does the ladder know skill from luck? Simulated people play real Touchline matches on the wheel.

    python -m benchmarks.ladder [--people 90] [--matches 1000]

A person mixes three ways of calling: at random, soundly, and against what he reads of his rival.
His true skill is the exact points a match that he takes from the robots of levels 1, 4 and 7.
Each way's matches against each level are played once into a pool, with every habit and both ends,
and a person's career is drawn from the pools. Exits 1 if a target is missed.
"""

import argparse
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random
from statistics import correlation, fmean, pstdev
from typing import Any, NamedTuple

from benchmarks import touchline as calling
from leagues.rules import ladder
from leagues.rules.ladder import Estimate
from leagues.rules.pyramid import LEVELS
from matches.engine import touchline
from matches.engine.setups import Format
from matches.engine.teams import Side
from matches.engine.touchline import habit_share, plans
from matches.engine.touchline.fronts import touchline_engine
from tests.support.setups import seed

WAYS = ("Calls at random", "Sound", "Plays what beats the habit")
PLAYS = 60  # of each fixture, for a pool
POPULATIONS = 8
CORRELATIONS = (0.6, 0.7)
CHEATS_MATCHES = 500

Mix = Sequence[float]  # how often a person calls in each way


class Reading(NamedTuple):
    by_calls: float
    by_result: float  # points, less those expected at kick-off
    first_half: float  # of `by_calls`


class Pool(NamedTuple):
    readings: list[Reading]
    gain: float  # exact points a match, above those expected at kick-off


def fill_pools() -> dict[tuple[int, int], Pool]:
    """By way and level."""
    league = calling.deal_league(Format.WHEEL, 0)
    readings: dict[tuple[int, int], list[Reading]] = defaultdict(list)
    gains, number = defaultdict(list), 0
    for seats, setup in league.fixtures[:6]:
        for side in Side:
            habit = league.clubs[seats[side.other]].habit
            for level in LEVELS:
                robot = plans.habitual(setup, side.other, habit, habit_share(level))
                for way, name in enumerate(WAYS):
                    own = calling.MANAGERS[name](setup, side, habit, robot)
                    both = {side.value: own, side.other.value: robot}
                    gain = _points(setup, both, side) - _points(
                        setup, calling.sound_plans(setup), side
                    )
                    gains[way, level].append(gain)
                    readings[way, level] += (
                        _play(setup, both, side, number + each) for each in range(PLAYS)
                    )
                    number += PLAYS
    return {key: _centred(readings[key], fmean(gains[key])) for key in readings}


def _points(setup: Any, both: Any, side: Side) -> float:
    sign = 1 if side is Side.HOME else -1
    margins = calling.work_out(setup, both)[0]
    return sum(calling.points(sign * lead) * often for lead, often in margins.items())


def _play(setup: Any, both: Any, side: Side, number: int) -> Reading:
    events = touchline_engine(setup).timeline(seed(number), setup, both)
    review = touchline.review(setup, events, side)
    first_half = sum(spell["calls"] for spell in review["spells"][: calling.SPELLS // 2])
    return Reading(
        *(
            each / 1000
            for each in (review["calls"], review["points"] - review["expected"], first_half)
        )
    )


def _centred(readings: list[Reading], gain: float) -> Pool:
    """Both kinds of reading are moved to the exact mean, so a pool's luck helps neither."""
    calls, result, _ = (gain - fmean(column) for column in zip(*readings, strict=True))
    return Pool([Reading(a + calls, b + result, c) for a, b, c in readings], gain)


class World:
    def __init__(self) -> None:
        self.pools = fill_pools()
        every = [each for pool in self.pools.values() for each in pool.readings]
        self.spreads = [pstdev(column) for column in zip(*every, strict=True)]

    def skill(self, mix: Mix) -> float:
        return fmean(
            sum(share * self.pools[way, level].gain for way, share in enumerate(mix))
            for level in (1, 4, 7)
        )

    def match(self, mix: Mix, level: int, random: Random) -> Reading:
        (way,) = random.choices(range(len(WAYS)), mix)
        return random.choice(self.pools[way, level].readings)

    def career(self, mix: Mix, matches: int, random: Random, by_result: bool) -> list[float]:
        """In Play now, which sets the level by the rating at each season's start."""
        own, values, level = Estimate(), [], 1
        noise = ladder.A_POINT * self.spreads[1] if by_result else ladder.NOISE
        for number in range(matches):
            level = level if number % 5 else ladder.level_for(own.value)
            gained = self.match(mix, level, random)[by_result]
            own = ladder.after(own, ladder.robot(level), gained, noise)
            values.append(own.value)
        return values


def population(size: int, random: Random) -> list[Mix]:
    """A third each lean to random, sound and reading, some more purely than others."""
    people: list[Mix] = []
    for number in range(size):
        weights = [random.expovariate(1) * (8 if way == number % 3 else 1) for way in range(3)]
        people.append([each / sum(weights) for each in weights])
    return people


def ranks(values: Sequence[float]) -> list[float]:
    order = sorted(range(len(values)), key=values.__getitem__)
    return [place for _, place in sorted((person, place) for place, person in enumerate(order))]


def agreement(world: World, size: int, matches: int, by_result: bool) -> list[float]:
    """The rank correlation with true skill after each match, over several populations."""
    curves = []
    for number in range(POPULATIONS):
        random = Random(number)
        people = population(size, random)
        truth = ranks([world.skill(mix) for mix in people])
        careers = [world.career(mix, matches, random, by_result) for mix in people]
        curves.append([correlation(truth, ranks(now)) for now in zip(*careers, strict=True)])
    return [fmean(each) for each in zip(*curves, strict=True)]


def cheats(world: World) -> dict[str, Callable[[Estimate, Random], Estimate]]:
    def farm(own: Estimate, random: Random) -> Estimate:
        return ladder.after(own, ladder.robot(1), world.match((0, 0, 1), 1, random).by_calls)

    def feed(own: Estimate, random: Random) -> Estimate:
        return ladder.after(own, ladder.person(Estimate()), 1.5)

    def walk_out(own: Estimate, random: Random) -> Estimate:
        """He calls at random. If half-time finds him down, the assistant plays the rest soundly."""
        level = ladder.level_for(own.value)
        his, sound = (world.match(mix, level, random) for mix in ((1, 0, 0), (0, 1, 0)))
        left = his.first_half + sound.by_calls - sound.first_half
        return ladder.after(own, ladder.robot(level), left if his.first_half < 0 else his.by_calls)

    return {"Farming level 1": farm, "Fed by new guests": feed, "Walking out": walk_out}


def report(size: int, matches: int) -> Iterator[str]:
    world = World()
    yield "A match's spread in points: {:.2f} by calls, {:.2f} by result".format(*world.spreads)
    curves = [agreement(world, size, matches, by_result) for by_result in (False, True)]
    for wanted in CORRELATIONS:
        calls, results = (
            next((number for number, now in enumerate(curve, 1) if now >= wanted), None)
            for curve in curves
        )
        words = f"a rank correlation of {wanted} takes {calls} matches by calls, and by results "
        is_met = calls is not None and 4 * calls <= (results or matches)
        yield calling.verdict(is_met, words + str(results or f"over {matches}"))
    random = Random(0)
    honest = sorted(
        world.career(mix, CHEATS_MATCHES, random, False)[-1] for mix in population(size, random)
    )
    for name, cheat in cheats(world).items():
        ends = []
        for _ in range(20):
            own = Estimate()
            for _ in range(CHEATS_MATCHES):
                own = cheat(own, random)
            ends.append(own.value)
        place = 1 + sum(each > max(ends) for each in honest)
        words = f"{name}: the best of 20 who try reaches {max(ends):.0f}, place {place} of {size}"
        yield calling.verdict(place > size / 10, words)
    yield f"The honest run from {honest[0]:.0f} to {honest[-1]:.0f}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, default=90)
    parser.add_argument("--matches", type=int, default=1000, help="the most that anyone plays")
    options, missed = parser.parse_args(), False
    for line in report(options.people, options.matches):
        print(line, flush=True)
        missed |= line.startswith("MISSED")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
