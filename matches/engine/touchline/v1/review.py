"""A result, split into the odds at kick-off, what the calls gained and what the ball did.

Figures are whole thousandths of a point, so they add up exactly. Going through a cup tie counts as
a win.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from matches.engine.formats import Json, Odds
from matches.engine.teams import Side
from matches.engine.touchline.calls import (
    CALLS,
    FALLS,
    Call,
    Win,
    allowed_calls,
    lead_of,
    win_behind,
    win_of,
)
from matches.engine.touchline.v1.equilibrium import weighted

if TYPE_CHECKING:
    from matches.engine.touchline.v1.engine import TouchlineEngine

WIN, DRAW = 3000, 1000
# A call is a fair guess if, against a sound rival, its payoff is this near to the best call's.
FAIR_MARGIN = 0.02


class _Step(NamedTuple):
    """A spell, and the points expected before it, once its calls were made, and after it."""

    opened: Mapping[str, Any]
    called: Mapping[str, Any]
    score: Json
    left: int
    before: int
    made: int
    after: int


class Review:
    def __init__(
        self,
        engine: "TouchlineEngine[Any]",
        setup: Any,
        events: Sequence[Mapping[str, Any]],
        side: Side,
    ) -> None:
        if not events or events[-1]["type"] != "full_time":
            raise ValueError("Only a finished match has a review.")
        self.engine = engine
        self.setup = setup
        self.events = events
        self.side = side

    def to_json(self) -> Json:
        expected = self._points(self.engine.odds_before(self.setup))
        spells = [self._told(step) for step in self._steps()]
        points = self._points(self.engine.odds_after(self.setup, self.events[-1]))
        turning = max(spells, key=lambda spell: abs(spell["calls"] + spell["ball"]))
        decider = points - spells[-1]["after"]
        return {
            "points": points,
            "expected": expected,
            "calls": sum(spell["calls"] for spell in spells),
            "ball": sum(spell["ball"] for spell in spells) + decider,
            "decider": decider,  # The part of `ball` from sudden death or penalties.
            "spells": spells,
            "turning_point": turning["spell"],
        }

    def gained_by_calls(self) -> int:
        return sum(step.made - step.before for step in self._steps())

    def _steps(self) -> Iterator[_Step]:
        after = self._points(self.engine.odds_before(self.setup))
        spells = self.engine.spells(self.setup)
        in_spells = (each for each in self.events if each.get("spell"))
        for number, (opened, called, *played) in groupby(in_spells, itemgetter("spell")):
            sound, win = self.engine.sound_play(self.setup, called), win_of(called["calls"])
            left, score, before = spells - number + 1, (played or [called])[-1]["score"], after
            made = self._points(sound.after_calls(left, lead_of(called["score"]), win))
            after = self._points(sound.before_calls(left - 1, lead_of(score), win))
            yield _Step(opened, called, score, left, before, made, after)

    def _told(self, step: _Step) -> Json:
        called, left, last = step.called, step.left, win_behind(step.opened["barred"])
        sound, lead = self.engine.sound_play(self.setup, called), lead_of(called["score"])
        call, rival = called["calls"][self.side], called["calls"][self.side.other]

        def had_he_called(other: str) -> Json:
            win = self._win(other, rival)
            return {
                "call": str(other),
                "winner": win.side.value if win else None,
                "expected": self._points(sound.after_calls(left, lead, win)),
                "score": self.engine.score_with(self.setup, self.events, called["spell"], win),
            }

        def payoff(own: Call) -> float:
            ends = [sound.worth(sound.after_calls(left, lead, self._win(own, c))) for c in CALLS]
            at_home = weighted(ends, sound.mix(left, lead, last, self.side.other))
            return at_home if self.side is Side.HOME else -at_home

        allowed = allowed_calls(last, self.side)
        payoffs = {each: payoff(each) for each in allowed}
        return {
            "spell": called["spell"],
            "call": call,
            "rival": rival,
            "winner": called["winner"],
            "own": called["own"][self.side],
            "fair": payoffs[call] >= max(payoffs.values()) - FAIR_MARGIN
            or called["winner"] == self.side,
            "calls": step.made - step.before,
            "ball": step.after - step.made,
            "after": step.after,
            "score": step.score,
            "others": [had_he_called(other) for other in allowed if other != call],
        }

    def _win(self, own: str, rival: str) -> Win | None:
        return FALLS[(own, rival) if self.side is Side.HOME else (rival, own)]

    def _points(self, odds: Odds) -> int:
        wins, draw = odds.home if self.side is Side.HOME else odds.away, float(DRAW)
        if self.setup.knockout:
            worth = self.engine.sound_play(self.setup).level_worth
            draw = WIN * (1 + (worth if self.side is Side.HOME else -worth)) / 2
        # A hair over a half, so that an exact half rounds the same way on every machine.
        return int(WIN * wins + draw * odds.draw + 0.500001)
