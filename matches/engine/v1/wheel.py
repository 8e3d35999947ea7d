"""Engine 1 on the wheel, and its odds."""

from collections.abc import Mapping
from typing import Any

from matches.engine.draws import Draws
from matches.engine.events import Event
from matches.engine.formats import Engine, Odds
from matches.engine.sectors import SECTORS, Counts, count_sectors
from matches.engine.setups import WheelSetup
from matches.engine.v1.goals import binomial, odds_from_goals
from matches.engine.wheel import WheelMatch


class WheelEngine(Engine[WheelSetup]):
    version = 1
    tunables = ("kick_off_ms", "spin_ms", "captain_ms")

    def play(self, setup: WheelSetup, draws: Draws) -> list[Event]:
        return WheelMatch(setup, draws).play()

    def odds_before(self, setup: WheelSetup) -> Odds:
        return wheel_odds(_counts(setup), setup.mini_times)

    def chance_through(self, setup: WheelSetup) -> float:
        odds = self.odds_before(setup)
        return odds.home + odds.draw * float(_counts(setup).home_share)

    def odds_in_play(self, setup: WheelSetup, event: Mapping[str, Any]) -> Odds:
        lead = event["score"]["home"] - event["score"]["away"]
        counts, left = _counts(setup), event["mini_times_left"]
        if event["colour"] == "yellow" and not event["goal"]:
            black = counts.captain_black / SECTORS
            up, down = wheel_odds(counts, left, lead + 1), wheel_odds(counts, left, lead - 1)
            return Odds(*(black * a + (1 - black) * b for a, b in zip(up, down, strict=True)))
        if setup.knockout and not left and not lead:
            return Odds(float(counts.home_share), 0, float(1 - counts.home_share))
        return wheel_odds(counts, left, lead)


def wheel_odds(counts: Counts, mini_times: int, lead: int = 0) -> Odds:
    goals = binomial(mini_times, float(counts.goal_chance))
    return odds_from_goals(goals, float(counts.home_share), lead)


def _counts(setup: WheelSetup) -> Counts:
    return count_sectors(setup.home_rating, setup.away_rating, setup.passive)
