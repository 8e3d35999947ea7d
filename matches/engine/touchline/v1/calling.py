"""The calls of one match, spell by spell, and the draws that belong to each spell."""

import hashlib
from typing import Any

from matches.engine.draws import Draws, canonical
from matches.engine.events import Timeline
from matches.engine.formats import Json
from matches.engine.teams import Side
from matches.engine.touchline.calls import Win, barred_call, lead_of, win_of
from matches.engine.touchline.decisions import NotAllowed, call_objection, decision_for
from matches.engine.touchline.setups import TouchlineSetup
from matches.engine.touchline.situations import Situation, planned_call


class Calling:
    def __init__(self, seed: bytes, setup: TouchlineSetup, plans: Json, decisions: Json) -> None:
        self.pace = setup.pace
        self.plans = plans
        self.decisions = decisions
        self.timeline = Timeline()
        self.calls: dict[str, str] = {}
        self.win: Win | None = None  # Of the latest calls.
        self._seed = seed
        self._digest = hashlib.sha256(canonical(setup.stored)).hexdigest()

    @property
    def barred(self) -> dict[str, str | None]:
        barred = {side.value: barred_call(self.win, side) for side in Side}
        return {side: call.value if call else None for side, call in barred.items()}

    def draws(self, purpose: str) -> Draws:
        """Each purpose has numbers of its own, so no decision can shift another's."""
        return Draws(self._seed, {"for": purpose, "setup": self._digest})

    def open(self, spell: int, **details: Any) -> None:
        duration = self.pace.first_call_ms if spell == 1 else self.pace.call_ms
        self.timeline.add("calls_open", duration, spell=spell, barred=self.barred, **details)

    def close(self, spell: int) -> None:
        self.calls = {side.value: self._call(side, spell) for side in Side}
        self.win = win_of(self.calls)

    def show(self, spell: int, **details: Any) -> None:
        self.timeline.add(
            "calls",
            self.pace.turn_ms,
            spell=spell,
            calls=self.calls,
            winner=self.win.side.value if self.win else None,
            own={side.value: "call" in decision_for(self.decisions, side, spell) for side in Side},
            **details,
        )

    def _call(self, side: Side, spell: int) -> str:
        decision = decision_for(self.decisions, side, spell)
        if "call" not in decision:
            situation = Situation(side, spell, lead_of(self.timeline.score, side), self.win)
            draws = self.draws(f"{side} call {spell}")
            return planned_call(self.plans[side], situation, draws).value
        if objection := call_objection(decision["call"], barred_call(self.win, side)):
            raise NotAllowed(f"The {side} side's call for spell {spell}: {objection.words}")
        return str(decision["call"])
