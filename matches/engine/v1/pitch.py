"""Engine 1 on the Pitch, and its odds."""

from collections.abc import Iterator, Mapping
from typing import Any

from matches.engine import penalties
from matches.engine.attacks import COUNTERS
from matches.engine.bars import chances_for
from matches.engine.draws import Draws
from matches.engine.events import Event
from matches.engine.formats import Engine, Odds
from matches.engine.pitch import HALF, PitchMatch
from matches.engine.setups import PitchSetup
from matches.engine.teams import Side
from matches.engine.v1.goals import odds_from_goals

NEGLIGIBLE = 1e-10


class PitchEngine(Engine[PitchSetup]):
    version = 1
    tunables = (
        *("home_bonus", "morale_weight", "midfield_bar", "midfield_weight", "spare_midfielder"),
        *("defence_bar", "defence_weight", "attack_weight", "spare_defender"),
        *("lowest_bar", "highest_bar", "penalty_chance", "close_tackle"),
        *("kick_off_ms", "half_ms", "half_time_ms", "penalty_ms"),
    )

    def play(self, setup: PitchSetup, draws: Draws) -> list[Event]:
        return PitchMatch(setup, draws).play()

    def odds_before(self, setup: PitchSetup) -> Odds:
        return _by_rank(setup, _by_skill(setup))

    def chance_through(self, setup: PitchSetup) -> float:
        return float(setup.home_through or super().chance_through(setup))

    def odds_in_play(self, setup: PitchSetup, event: Mapping[str, Any]) -> Odds:
        if event["type"] == "penalty":
            scoring = setup.tunables.penalty_chance / 1000
            home = penalties.home_chance(event["taken"], event["penalties"], scoring)
            return _by_rank(setup, Odds(home, 0, 1 - home))
        lead = event["score"]["home"] - event["score"]["away"]
        return _by_rank(setup, _by_skill(setup, lead, 1 - event["minute"] / (2 * HALF)))


def _by_skill(setup: PitchSetup, lead: int = 0, time_left: float = 1) -> Odds:
    """Exact at kick-off. Later the counter is hidden, so the clock stands in for it."""
    home, away = chances_for(setup, Side.HOME), chances_for(setup, Side.AWAY)
    scoring = home.goal + away.goal
    if not scoring:
        return odds_from_goals([1], 0.5, lead)
    to_come = scoring * time_left
    goals = _goals_before_the_counter_ends(to_come / (to_come + home.lost + away.lost))
    return odds_from_goals(goals, home.goal / scoring, lead)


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
