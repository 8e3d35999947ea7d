"""What the Touchline engines of all formats share."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from matches.engine.draws import Draws
from matches.engine.events import Event
from matches.engine.formats import Engine, Json, Odds
from matches.engine.teams import Side
from matches.engine.touchline.calls import Call, Win
from matches.engine.touchline.decisions import NotAllowed, Objection, call_objection, changes_in
from matches.engine.touchline.setups import Benches, TouchlineSetup
from matches.engine.touchline.situations import seal_of
from matches.engine.touchline.v1.calling import Calling
from matches.engine.touchline.v1.review import Review
from matches.engine.touchline.v1.sound import SoundPlay
from matches.engine.touchline.v1.weights import call_weights

SetupT = TypeVar("SetupT", bound=TouchlineSetup)
Events = Sequence[Mapping[str, Any]]


class TouchlineEngine(Engine[SetupT]):
    version = 1

    @abstractmethod
    def play_spells(self, setup: SetupT, calling: Calling) -> list[Event]: ...

    @abstractmethod
    def sound_play(self, setup: SetupT, event: Mapping[str, Any] | None = None) -> SoundPlay:
        """The game as it stands at kick-off, or after an event."""

    def prepared(self, setup: SetupT, benches: Benches) -> SetupT:
        """The setup with whatever else this format settles before kick-off."""
        return setup

    def score_with(self, setup: SetupT, events: Events, spell: int, win: Win | None) -> Json | None:
        """The score after a spell had its calls fallen otherwise, if the events can tell."""
        return None

    def play(self, setup: SetupT, draws: Draws) -> list[Event]:
        raise TypeError("Each spell has its own draws, so call timeline() with the seed.")

    def plan(
        self,
        setup: SetupT,
        side: Side,
        favourites: Mapping[str, Call] | None = None,
        share: float = 0,
    ) -> Json:
        """Sound play, but for a share of the calls, which go to the favourite of each standing."""
        sound, spells = self.sound_play(setup), self.spells(setup)
        return {"calls": call_weights(sound, spells, side, favourites or {}, share)}

    def seal(self, seed: bytes, setup: SetupT, plans: Json | None = None) -> tuple[SetupT, Json]:
        plans = self._with_sound_plans(setup, plans)
        seals = {side: seal_of(seed, side, plan) for side, plan in plans.items()}
        return replace(setup, seals=seals), plans

    def timeline(
        self, seed: bytes, setup: SetupT, plans: Json | None = None, decisions: Json | None = None
    ) -> list[Event]:
        plans = self._with_sound_plans(setup, plans)
        for side, seal in (setup.seals or {}).items():
            if seal_of(seed, side, plans[side]) != seal:
                raise NotAllowed(f"The {side} side's plan is not the one that was sealed.")
        return self.play_spells(setup, Calling(seed, setup, plans, decisions or {}))

    def objection(
        self, setup: SetupT, events: Events, side: Side, spell: int, decision: Json
    ) -> Objection | None:
        if not 1 <= spell <= self.spells(setup):
            return Objection("no_such_spell", f"This match has {self.spells(setup)} spells.")
        shown = {event["type"]: event for event in events if event.get("spell") == spell}
        if "calls" in shown:
            return Objection("late", "Too late: the calls for that spell have closed.")
        if "call" in decision:
            if "calls_open" not in shown:
                return Objection("not_open", "The calls for that spell have not opened yet.")
            if refused := call_objection(decision["call"], shown["calls_open"]["barred"][side]):
                return refused
        if changes := changes_in(decision):
            return self.change_objection(setup, events, side, spell, changes)
        return None

    def change_objection(
        self, setup: SetupT, events: Events, side: Side, spell: int, changes: Json
    ) -> Objection | None:
        return Objection("no_changes", "The side cannot be changed during this kind of match.")

    def odds_before(self, setup: SetupT) -> Odds:
        return self.sound_play(setup).before_calls(self.spells(setup), 0, None)

    def chance_through(self, setup: SetupT) -> float:
        return (1 + self.sound_play(setup).worth(self.odds_before(setup))) / 2

    def review(self, setup: SetupT, events: Events, side: Side) -> Json:
        return Review(self, setup, events, side).to_json()

    def gained_by_calls(self, setup: SetupT, events: Events, side: Side) -> int:
        return Review(self, setup, events, side).gained_by_calls()

    def _with_sound_plans(self, setup: SetupT, plans: Json | None) -> Json:
        return {side.value: (plans or {}).get(side) or self.plan(setup, side) for side in Side}
