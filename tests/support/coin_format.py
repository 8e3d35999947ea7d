"""A toy third format, whole: one toss of a coin decides the match."""

from dataclasses import dataclass

from matches.engine.events import Goal, Timeline
from matches.engine.formats import Engine, MatchFormat, Odds, Setup
from matches.engine.teams import Side


@dataclass(frozen=True)
class CoinSetup(Setup):
    format = "coin"

    home_word: str = ""
    away_word: str = ""


class CoinEngine(Engine):
    version = 1

    def play(self, setup, draws):
        side = draws.choice(list(Side))
        scorer = draws.choice(setup.team(side).forwards)
        timeline = Timeline()
        timeline.add("kick_off", 1000)
        timeline.add("toss", 4000, Goal(side=side.value, number=scorer.number, name=scorer.name))
        timeline.add("full_time", 0, winner=side.value)
        return timeline.events

    def odds_before(self, setup):
        return Odds(0.5, 0, 0.5)

    def odds_in_play(self, setup, event):
        return Odds(event["score"]["home"], 0, event["score"]["away"])


COIN = MatchFormat("Coin", CoinSetup)
