"""The Touchline engine of the Pitch, and its odds."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from matches.engine import penalties
from matches.engine.draws import canonical
from matches.engine.events import Event
from matches.engine.formats import Json, Odds
from matches.engine.teams import Side
from matches.engine.touchline.calls import WINS, lead_of, win_behind, win_of
from matches.engine.touchline.decisions import Objection
from matches.engine.touchline.handicap import handicapped
from matches.engine.touchline.setups import Benches, TouchlinePitchSetup
from matches.engine.touchline.substitutes import with_benches
from matches.engine.touchline.v1.calling import Calling
from matches.engine.touchline.v1.elevens import SPELLS, Eleven
from matches.engine.touchline.v1.engine import Events, TouchlineEngine
from matches.engine.touchline.v1.pitch_match import MINUTES, PitchMatch
from matches.engine.touchline.v1.sound import SoundPlay
from matches.engine.touchline.v1.spell import Rates, Spell, swings
from matches.engine.v1.pitch import PitchEngine

SAFE_LEAD = 4  # The odds count a wider lead between spells as a win.


class _Outlook(NamedTuple):
    rates: list[tuple[Rates, ...]]  # By spell, for each of WINS.
    sound: SoundPlay


class TouchlinePitchEngine(TouchlineEngine[TouchlinePitchSetup]):
    tunables = (
        *(name for name in PitchEngine.tunables if name != "half_ms"),
        *("call_ms", "first_call_ms", "turn_ms", "spell_ms"),
        *("chances_shift", "clearing_shift", "tiring", "fresh_legs"),
        *("kept_one_line_away", "kept_two_lines_away", "kept_in_or_out_of_goal"),
    )

    def spells(self, setup: TouchlinePitchSetup) -> int:
        return SPELLS

    def prepared(self, setup: TouchlinePitchSetup, benches: Benches) -> TouchlinePitchSetup:
        return handicapped(with_benches(setup, benches), self.chance_through)

    def play_spells(self, setup: TouchlinePitchSetup, calling: Calling) -> list[Event]:
        return PitchMatch(setup, calling).play()

    def sound_play(
        self, setup: TouchlinePitchSetup, event: Mapping[str, Any] | None = None
    ) -> SoundPlay:
        return _outlook(setup, event or {}).sound

    def odds_in_play(self, setup: TouchlinePitchSetup, event: Mapping[str, Any]) -> Odds:
        if event["type"] == "penalty":
            scoring = setup.tunables.penalty_chance / 1000
            home = penalties.home_chance(event["taken"], event["penalties"], scoring)
            return Odds(home, 0, 1 - home)
        sound, lead = self.sound_play(setup, event), lead_of(event["score"])
        if "barred" in event:
            left = SPELLS - event["minute"] // MINUTES
            return sound.before_calls(left, lead, win_behind(event["barred"]))
        spell, win = event["spell"], win_of(event["calls"])
        rates = _outlook(setup, event).rates[spell - 1][WINS.index(win)]
        to_come = swings(rates, (spell * MINUTES - event["minute"]) / MINUTES)
        return sound.after_swings(to_come, SPELLS - spell, lead, win)

    def change_objection(
        self, setup: TouchlinePitchSetup, events: Events, side: Side, spell: int, changes: Json
    ) -> Objection | None:
        called = [event for event in events if event["type"] == "calls"]
        if spell != len(called) + 1:
            return Objection("not_open", "Changes can be made only for the next spell.")
        eleven = Eleven(setup, side)
        for event in called:
            eleven.change(event["spell"], _own_changes(event, side, event["spell"]))
        return eleven.objection(changes)

    def who_played(self, setup: TouchlinePitchSetup, events: Events, side: Side) -> list[int]:
        made = [event["changes"][side] for event in events if event["type"] == "calls"]
        came_on = [on for changes in made if changes for _, on in changes["substitutions"]]
        return super().who_played(setup, events, side) + came_on


def _own_changes(event: Mapping[str, Any], side: Side, spell: int) -> Json:
    changes: Json = event.get("own_changes", {}).get(side, {}).get(str(spell), {})
    return changes


def _outlook(setup: TouchlinePitchSetup, event: Mapping[str, Any]) -> _Outlook:
    """A viewer knows the changes made so far and the planned substitutions, and expects no more."""
    changes = event.get("own_changes")
    return _outlook_with(setup, canonical({"own_changes": changes}) if changes else b"{}")


@lru_cache(maxsize=128)  # two entries a match
def _outlook_with(setup: TouchlinePitchSetup, shown: bytes) -> _Outlook:
    if setup.seals:  # The plans were made from the same outlook, before they were sealed.
        return _outlook_with(replace(setup, seals=None), shown)
    event, elevens, rates = json.loads(shown), {side: Eleven(setup, side) for side in Side}, []
    for spell in range(1, SPELLS + 1):
        for side, eleven in elevens.items():
            eleven.change(spell, _own_changes(event, side, spell))
        teams = {side: eleven.team_in(spell) for side, eleven in elevens.items()}
        rates.append(Spell(setup, teams).rates())
    by_spell = [dict(zip(WINS, map(swings, each), strict=True)) for each in reversed(rates)]
    return _Outlook(rates, SoundPlay(by_spell, [0] + [SAFE_LEAD] * SPELLS, level_worth=0))
