"""A result, split into the odds at kick-off, what the calls gained and what the ball did.

Figures are whole thousandths of a point, so they add up exactly. Going through a cup tie counts as
a win.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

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
)
from matches.engine.touchline.v1.equilibrium import weighted

if TYPE_CHECKING:
    from matches.engine.touchline.v1.engine import TouchlineEngine

WIN, DRAW = 3000, 1000
# A call is a fair guess if, against a sound rival, its payoff is this near to the best call's.
FAIR_MARGIN = 0.02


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
        expected = before = self._points(self.engine.odds_before(self.setup))
        spells = []
        for number in range(1, self.engine.spells(self.setup) + 1):
            spells.append(self._spell(number, before))
            before = spells[-1]["after"]
        points = self._points(self.engine.odds_after(self.setup, self.events[-1]))
        turning = max(spells, key=lambda spell: abs(spell["calls"] + spell["ball"]))
        return {
            "points": points,
            "expected": expected,
            "calls": sum(spell["calls"] for spell in spells),
            "ball": sum(spell["ball"] for spell in spells) + points - before,
            "decider": points - before,  # The part of `ball` from sudden death or penalties.
            "spells": spells,
            "turning_point": turning["spell"],
        }

    def _spell(self, number: int, before: int) -> Json:
        opened, called, *played = [each for each in self.events if each.get("spell") == number]
        last, left = win_behind(opened["barred"]), self.engine.spells(self.setup) - number + 1
        sound, lead = self.engine.sound_play(self.setup, called), lead_of(called["score"])
        call, rival = called["calls"][self.side], called["calls"][self.side.other]
        score = (played or [called])[-1]["score"]

        def had_he_called(other: str) -> Json:
            win = self._win(other, rival)
            return {
                "call": str(other),
                "winner": win.side.value if win else None,
                "expected": self._points(sound.after_calls(left, lead, win)),
                "score": self.engine.score_with(self.setup, self.events, number, win),
            }

        def payoff(own: Call) -> float:
            ends = [sound.worth(sound.after_calls(left, lead, self._win(own, c))) for c in CALLS]
            at_home = weighted(ends, sound.mix(left, lead, last, self.side.other))
            return at_home if self.side is Side.HOME else -at_home

        allowed = allowed_calls(last, self.side)
        made = had_he_called(call)["expected"]
        after = self._points(sound.before_calls(left - 1, lead_of(score), self._win(call, rival)))
        payoffs = {each: payoff(each) for each in allowed}
        return {
            "spell": number,
            "call": call,
            "rival": rival,
            "winner": called["winner"],
            "own": called["own"][self.side],
            "fair": payoffs[call] >= max(payoffs.values()) - FAIR_MARGIN
            or called["winner"] == self.side,
            "calls": made - before,
            "ball": after - made,
            "after": after,
            "score": score,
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
