"""Does calling well pay? Four managers in Play now leagues of six dealt squads, against our robots.

    python -m benchmarks.touchline [--format wheel|pitch] [--leagues 12] [--matches 200]

The wheel's matches are worked out exactly, and the Pitch's are played. Tables are then drawn from
those results. Only the calls differ between levels: the robots get no boost, and a wheel match has
six spins. Exits 1 if a target is missed.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from leagues.rules import clubs, lineups, squads
from leagues.rules.condition import USUAL_MORALE
from leagues.rules.pyramid import upset_chance
from leagues.rules.schedule import round_robin
from leagues.rules.weather import draw_weathers
from matches.engine import touchline
from matches.engine.formats import Json
from matches.engine.ratings import match_ratings
from matches.engine.setups import Format, PitchSetup, WheelSetup
from matches.engine.teams import Side, Team
from matches.engine.touchline import CALLS, HABITS, Call, Reserve, habit_share, plans
from matches.engine.touchline.calls import (
    BEATEN_BY,
    Win,
    allowed_calls,
    barred_call,
    lead_of,
    standing_of,
    win_of,
)
from matches.engine.touchline.fronts import touchline_engine
from matches.engine.touchline.situations import ROWS, Situation, weights_in
from tests.support.setups import seed

CLUBS, SPELLS, TABLES = 6, 6, 2000
LEVELS = (1, 7)
SUBSTITUTION_SPELLS = (2, 3, 5, 6)
WELL_TIMED, TOO_EARLY = 5, 2
WORTH_MAKING = 0.08  # points a match

Margins = dict[int, float]  # The chance of each final lead of the home side.


class Club(NamedTuple):
    team: Team
    bench: list[Reserve]
    habit: str


class Fixture(NamedTuple):
    clubs: dict[Side, int]
    setup: Any


class League(NamedTuple):
    clubs: list[Club]
    fixtures: list[Fixture]
    person: int


def deal_league(format: str, number: int) -> League:
    """The person takes each of the six clubs in turn."""
    random, dealt = Random(number), []
    habits = random.sample(list(HABITS), CLUBS)
    qualities = clubs.qualities(1, [None] * CLUBS, close=True)
    for quality, habit in zip(qualities, habits, strict=True):
        players = squads.deal(quality, Random(number), random)
        squad = [each._replace(id=each.number) for each in players]
        lineup = lineups.pick(squad)
        reserves = (each for each in squad if each not in lineup.players)
        bench = [Reserve(each.number, each.name, each.position, each.strength) for each in reserves]
        dealt.append(Club(lineup.team(habit, USUAL_MORALE), bench, habit))
    order = random.sample(range(CLUBS), CLUBS)
    pairs = [(order[home], order[away]) for each in round_robin(CLUBS, 1) for home, away in each]
    fixtures = []
    for (home, away), weather in zip(pairs, draw_weathers(len(pairs), random), strict=True):
        teams = dealt[home].team, dealt[away].team
        wheel = WheelSetup(*teams, *match_ratings(*teams), weather, SPELLS // 2, SPELLS // 2)
        standard = wheel if format == Format.WHEEL else PitchSetup(*teams)
        setup = touchline.prepare(standard, benches=(dealt[home].bench, dealt[away].bench))
        fixtures.append(Fixture({Side.HOME: home, Side.AWAY: away}, setup))
    return League(dealt, fixtures, number % CLUBS)


def points(lead: int) -> int:
    return 3 if lead > 0 else int(lead == 0)


def mix(plan: Json, situation: Situation) -> dict[Call, float]:
    weights = dict(zip(CALLS, weights_in(plan, situation), strict=True))
    allowed = allowed_calls(situation.last, situation.side)
    return {call: weights[call] / sum(weights[each] for each in allowed) for call in allowed}


def plan_from(side: Side, weights: Callable[[Situation], list[int]]) -> Json:
    def rows(spell: int, lead: int) -> list[list[int]]:
        return [weights(Situation(side, spell, lead, last)) for last in ROWS[side]]

    spells = range(1, SPELLS + 1)
    return {"calls": [{str(lead): rows(each, lead) for lead in range(-3, 4)} for each in spells]}


def best_reply(setup: Any, side: Side, rival: Json) -> Json:
    """The plan that takes the most points from one who is known to play by `rival`."""
    swings = touchline_engine(setup).sound_play(setup).swings
    sign = 1 if side is Side.HOME else -1

    @cache
    def after_calls(spell: int, lead: int, win: Win | None) -> float:
        return sum(
            chance * best(Situation(side, spell + 1, lead + sign * swing, win))[0]
            for swing, chance in swings[SPELLS - spell][win]
        )

    @cache
    def best(now: Situation) -> tuple[float, Call]:
        if now.spell > SPELLS or abs(now.lead) > SPELLS:
            return points(now.lead), Call.KEEP
        theirs = mix(rival, Situation(side.other, now.spell, -now.lead, now.last))

        def worth(call: Call) -> float:
            return sum(
                often * after_calls(now.spell, now.lead, win_of({side: call, side.other: his}))
                for his, often in theirs.items()
            )

        return max((worth(call), call) for call in allowed_calls(now.last, side))

    return plan_from(side, lambda now: [int(call is best(now)[1]) for call in CALLS])


def beating(setup: Any, side: Side, habit: str) -> Json:
    """The call that beats the rival's favourite, or sound play while either is barred."""
    sound = plans.sound(setup, side)

    def weights(now: Situation) -> list[int]:
        favourite = HABITS[habit].favourites[standing_of(-now.lead)]
        answer = BEATEN_BY[favourite]
        if favourite is barred_call(now.last, side.other) or answer is barred_call(now.last, side):
            return weights_in(sound, now)
        return [int(call is answer) for call in CALLS]

    return plan_from(side, weights)


# Each is given the setup, his side, and the rival's habit and plan.
MANAGERS: dict[str, Callable[[Any, Side, str, Json], Json]] = {
    "Calls at random": lambda setup, side, habit, plan: plan_from(side, lambda _: [1, 1, 1]),
    "Sound": lambda setup, side, habit, plan: plans.sound(setup, side),
    "Plays what beats the habit": lambda setup, side, habit, plan: beating(setup, side, habit),
    "Best reply": lambda setup, side, habit, plan: best_reply(setup, side, plan),
}


def work_out(setup: Any, both: Json) -> tuple[Margins, dict[Call, float]]:
    """The final margins, and the share of each call, without playing."""
    swings = touchline_engine(setup).sound_play(setup).swings
    states: dict[tuple[int, Win | None], float] = {(0, None): 1}
    shares: dict[Call, float] = defaultdict(float)
    for spell in range(1, SPELLS + 1):
        called: dict[tuple[int, Win | None], float] = defaultdict(float)
        for (lead, last), chance in states.items():
            homes = mix(both["home"], Situation(Side.HOME, spell, lead, last))
            aways = mix(both["away"], Situation(Side.AWAY, spell, -lead, last))
            for home, away in ((home, away) for home in homes for away in aways):
                together = chance * homes[home] * aways[away]
                called[lead, win_of({"home": home, "away": away})] += together
                for call in (home, away):
                    shares[call] += together / (2 * SPELLS)
        states = defaultdict(float)
        for (lead, win), chance in called.items():
            for swing, often in swings[SPELLS - spell][win]:
                states[lead + swing, win] += chance * often
    margins: Margins = defaultdict(float)
    for (lead, _), chance in states.items():
        margins[lead] += chance
    return margins, shares


def play(setup: Any, both: Json, matches: int, decisions: Json | None = None) -> list[int]:
    """Final margins. Every manager meets the same seeds, so most luck cancels between them."""
    engine = touchline_engine(setup)
    ends = (engine.timeline(seed(each), setup, both, decisions)[-1] for each in range(matches))
    return [lead_of(end["score"]) for end in ends]


def margins_of(setup: Any, both: Json, matches: int) -> Margins:
    if setup.format == Format.WHEEL:
        return work_out(setup, both)[0]
    return {lead: count / matches for lead, count in Counter(play(setup, both, matches)).items()}


def titles(league: League, results: list[Margins]) -> float:
    """The person's share of the tables, by points, then goal difference, then lots."""
    random, won = Random(0), 0
    drawn = [random.choices(list(each), list(each.values()), k=TABLES) for each in results]
    for leads in zip(*drawn, strict=True):
        table = [[0, 0, random.random()] for _ in league.clubs]
        for fixture, lead in zip(league.fixtures, leads, strict=True):
            for club, own in zip(fixture.clubs.values(), (lead, -lead), strict=True):
                table[club][0] += points(own)
                table[club][1] += own
        won += max(table) is table[league.person]
    return won / TABLES


def season(league: League, level: int, matches: int) -> dict[str, tuple[float, float]]:
    """By manager: his points a match, and his chance of the title."""
    results: dict[str, list[Margins]] = defaultdict(list)
    taken: dict[str, list[float]] = defaultdict(list)
    for seats, setup in league.fixtures:
        habits = {side: league.clubs[club].habit for side, club in seats.items()}
        robots = {
            side.value: plans.habitual(setup, side, habits[side], habit_share(level))
            for side in Side
        }
        his = next((side for side, club in seats.items() if club == league.person), None)
        if not his:
            margins = margins_of(setup, robots, matches)
        for name, manager in MANAGERS.items():
            if his:
                plan = manager(setup, his, habits[his.other], robots[his.other.value])
                margins = margins_of(setup, robots | {his.value: plan}, matches)
                sign = 1 if his is Side.HOME else -1
                taken[name].append(sum(points(sign * by) * often for by, often in margins.items()))
            results[name].append(margins)
    return {name: (fmean(taken[name]), titles(league, results[name])) for name in MANAGERS}


def sound_plans(setup: Any) -> Json:
    return {side.value: plans.sound(setup, side) for side in Side}


def substitution_gains(setups: list[Any], matches: int) -> dict[int, list[int]]:
    """By spell: the points that the home side gains in each match by making its changes then."""
    gains: dict[int, list[int]] = defaultdict(list)
    for planned in setups:
        pairs = [[each.off, each.on] for each in planned.home_substitutions]
        setup = replace(planned, home_substitutions=())
        both = sound_plans(setup)
        without = play(setup, both, matches)
        for spell in SUBSTITUTION_SPELLS:
            made = play(setup, both, matches, {"home": {str(spell): {"substitutions": pairs}}})
            gains[spell] += (points(a) - points(b) for a, b in zip(made, without, strict=True))
    return gains


def verdict(met: bool, words: str) -> str:
    return f"{'met' if met else 'MISSED'}: {words}"


def cup_ties(league: League, ties: int) -> Iterator[str]:
    """The weakest squad at home to the strongest, as if they were divisions apart."""
    lower, higher = league.clubs[-1], league.clubs[0]
    for rating, level in ((24, 1), (24, 7), (70, 1)):
        chance = upset_chance(rating, 88, level)
        tie = PitchSetup(lower.team, higher.team, knockout=True, home_through=chance)
        setup = touchline.prepare(tie, benches=(lower.bench, higher.bench))
        engine, both = touchline_engine(setup), sound_plans(setup)
        ends = (engine.timeline(seed(each), setup, both)[-1] for each in range(ties))
        through = fmean(end["winner"] == Side.HOME for end in ends)
        words = f"{rating} v 88, level {level}: {through:.1%} go through, for {float(chance):.1%}"
        yield verdict(abs(through - chance) <= 0.02, words)


def report(format: str, count: int, matches: int) -> Iterator[str]:
    leagues = [deal_league(format, number) for number in range(count)]
    seasons = {level: [season(each, level, matches) for each in leagues] for level in LEVELS}
    taken, won = (
        {
            (name, level): fmean(each[name][part] for each in seasons[level])
            for name in MANAGERS
            for level in LEVELS
        }
        for part in (0, 1)
    )
    yield f"| {format.title()} | Points, level 7 | Points, level 1 | Wins the league, level 1 |"
    yield "|---|---|---|---|"
    for name in MANAGERS:
        yield f"| {name} | {taken[name, 7]:.2f} | {taken[name, 1]:.2f} | {won[name, 1]:.1%} |"
    times = won["Plays what beats the habit", 1] / won["Calls at random", 1]
    yield verdict(times >= 2, f"beating the habit wins {times:.2f} times as many leagues as random")
    gain = taken["Best reply", 7] - taken["Sound", 7]
    yield verdict(gain < 0.1, f"at level 7 the best reply gains {gain:.3f} points over sound play")
    setups = [fixture.setup for league in leagues for fixture in league.fixtures[:3]]
    shares = [work_out(setup, sound_plans(setup))[1] for setup in setups]
    for call in CALLS:
        share = fmean(each[call] for each in shares)
        yield verdict(share >= 0.15, f"{call.label} is {share:.0%} of sound calls")
    if format == Format.PITCH:
        gains = substitution_gains(setups, 2 * matches)
        errors = {spell: stdev(each) / sqrt(len(each)) for spell, each in gains.items()}
        for spell, each in gains.items():
            yield f"Substituting for spell {spell}: {fmean(each):+.3f} ± {errors[spell]:.3f} points"
        pays = fmean(gains[WELL_TIMED]) >= WORTH_MAKING
        yield verdict(pays, f"well-timed substitutions gain at least {WORTH_MAKING} points")
        costs = fmean(gains[TOO_EARLY]) < -2 * errors[TOO_EARLY]
        yield verdict(costs, "substitutions that come too early cost points")
        yield from cup_ties(leagues[0], 40 * matches)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--format", choices=list(Format), help="both, unless one is named")
    parser.add_argument("--leagues", type=int, default=12, help="best a multiple of six")
    parser.add_argument("--matches", type=int, default=200, help="plays of each Pitch fixture")
    options, missed = parser.parse_args(), False
    for format in [options.format] if options.format else Format:
        for line in report(format, options.leagues, options.matches):
            print(line, flush=True)
            missed |= line.startswith("MISSED")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
