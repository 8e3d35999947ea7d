"""Win, draw and loss, worked out rather than sampled.

In both formats the number of goals does not depend on who scores them, so the odds follow from
the chance of each number of goals and the home side's share.
"""

from collections.abc import Iterable, Iterator, Mapping
from math import comb
from typing import Any, NamedTuple

from matches.engine import penalties
from matches.engine.attacks import COUNTERS
from matches.engine.bars import chances_for
from matches.engine.pitch import HALF
from matches.engine.sectors import SECTORS, Counts, count_sectors
from matches.engine.setups import PitchSetup, Setup, WheelSetup
from matches.engine.teams import Side

NEGLIGIBLE = 1e-10


class Odds(NamedTuple):
    home: float
    draw: float
    away: float


def odds_before(setup: Setup) -> Odds:
    """The odds at the end of normal time."""
    if isinstance(setup, WheelSetup):
        return wheel_odds(_counts(setup), setup.mini_times)
    return _pitch_odds(setup)


def chance_through(setup: Setup) -> float:
    """The home side's chance to win a cup tie."""
    if isinstance(setup, PitchSetup) and setup.home_through:
        return float(setup.home_through)
    odds = odds_before(setup)
    decider = float(_counts(setup).home_share) if isinstance(setup, WheelSetup) else 0.5
    return odds.home + odds.draw * decider


def odds_after(setup: Setup, event: Mapping[str, Any]) -> Odds:
    """The odds as a viewer of this event could work them out.

    They are for normal time until a cup tie is level at the end of it, and then for the tie.
    """
    if event["type"] == "kick_off":
        return odds_before(setup)
    if event["type"] == "full_time":
        return Odds(*(float(event["winner"] == each) for each in (Side.HOME, None, Side.AWAY)))
    lead = event["score"]["home"] - event["score"]["away"]
    if isinstance(setup, WheelSetup):
        return _after_spin(setup, event, lead)
    if event["type"] == "penalty":
        scoring = setup.tunables.penalty_chance / 1000
        home = penalties.home_chance(event["taken"], event["penalties"], scoring)
        return _by_rank(setup, Odds(home, 0, 1 - home))
    return _pitch_odds(setup, lead, time_left=1 - event["minute"] / (2 * HALF))


def wheel_odds(counts: Counts, mini_times: int, lead: int = 0) -> Odds:
    goals = _binomial(mini_times, float(counts.goal_chance))
    return _odds(goals, float(counts.home_share), lead)


def _counts(setup: WheelSetup) -> Counts:
    return count_sectors(setup.home_rating, setup.away_rating, setup.passive)


def _after_spin(setup: WheelSetup, event: Mapping[str, Any], lead: int) -> Odds:
    counts, left = _counts(setup), event["mini_times_left"]
    if event["colour"] == "yellow" and not event["goal"]:
        black = counts.captain_black / SECTORS
        up, down = wheel_odds(counts, left, lead + 1), wheel_odds(counts, left, lead - 1)
        return Odds(*(black * a + (1 - black) * b for a, b in zip(up, down, strict=True)))
    if setup.knockout and not left and not lead:
        return Odds(float(counts.home_share), 0, float(1 - counts.home_share))
    return wheel_odds(counts, left, lead)


def _pitch_odds(setup: PitchSetup, lead: int = 0, time_left: float = 1) -> Odds:
    return _by_rank(setup, _by_skill(setup, lead, time_left))


def _by_skill(setup: PitchSetup, lead: int = 0, time_left: float = 1) -> Odds:
    """Exact at kick-off. Later the counter is hidden, so the clock stands in for it."""
    home, away = chances_for(setup, Side.HOME), chances_for(setup, Side.AWAY)
    scoring = home.goal + away.goal
    if not scoring:
        return _odds([1], 0.5, lead)
    to_come = scoring * time_left
    goals = _goals_before_the_counter_ends(to_come / (to_come + home.lost + away.lost))
    return _odds(goals, home.goal / scoring, lead)


def _by_rank(setup: PitchSetup, odds: Odds) -> Odds:
    """When the winner is drawn first, weigh each ending by how much likelier that makes it."""
    if not setup.home_through:
        return odds
    before, through = _by_skill(setup), float(setup.home_through)
    home = through / max(before.home + before.draw / 2, NEGLIGIBLE)
    away = (1 - through) / max(before.away + before.draw / 2, NEGLIGIBLE)
    weighed = (odds.home * home, odds.draw * (home + away) / 2, odds.away * away)
    return Odds(*(each / sum(weighed) for each in weighed))


def _goals_before_the_counter_ends(goal_first: float) -> Iterator[float]:
    """The chances of 0, 1, 2... goals, given the chance that a goal comes before a lost ball."""
    by_counter = [(1 - goal_first) ** counter / len(COUNTERS) for counter in COUNTERS]
    goals, untold = 0, 1.0
    while untold > NEGLIGIBLE:
        yield (chance := sum(by_counter))
        untold -= chance
        step = goal_first / (goals + 1)
        by_counter = [
            each * step * (counter + goals)
            for each, counter in zip(by_counter, COUNTERS, strict=True)
        ]
        goals += 1


def _odds(goals: Iterable[float], home_share: float, lead: int) -> Odds:
    home = draw = away = 0.0
    ahead, level, behind = float(lead > 0), float(lead == 0), float(lead < 0)
    for count, chance in enumerate(goals):
        home, draw, away = home + chance * ahead, draw + chance * level, away + chance * behind
        # One more goal changes the result only from level, or from a lead of one.
        cancelled_home = (1 - home_share) * _swing(count, 1 - lead, home_share)
        cancelled_away = home_share * _swing(count, -1 - lead, home_share)
        ahead += level * home_share - cancelled_home
        behind += level * (1 - home_share) - cancelled_away
        level = cancelled_home + cancelled_away
    total = home + draw + away
    return Odds(max(home / total, 0), draw / total, max(away / total, 0))


def _swing(goals: int, swing: int, home_share: float) -> float:
    """The chance that the home side scores `swing` more of these goals than the away side."""
    home, odd = divmod(goals + swing, 2)
    if odd or not 0 <= home <= goals:
        return 0
    return comb(goals, home) * home_share**home * (1 - home_share) ** (goals - home)


def _binomial(tries: int, chance: float) -> list[float]:
    return [_swing(tries, 2 * hits - tries, chance) for hits in range(tries + 1)]
