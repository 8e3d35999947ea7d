"""Touchline on the wheel, where a spell is a mini-time."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from matches.engine.events import Event, Sector
from matches.engine.formats import Json, Odds
from matches.engine.sectors import GOALKEEPERS, SECTORS, Counts, count_sectors
from matches.engine.setups import ORDERS, WheelSetup
from matches.engine.teams import Side
from matches.engine.touchline.calls import WINS, Win, lead_of, win_behind, win_of
from matches.engine.touchline.setups import Pace, TouchlineWheelSetup
from matches.engine.touchline.v1.calling import Calling
from matches.engine.touchline.v1.engine import Events, TouchlineEngine
from matches.engine.touchline.v1.sound import SoundPlay, Swings
from matches.engine.v1.wheel import WheelEngine
from matches.engine.wheel import SCORES_ON, WheelMatch

MOST_SPINS = 2 * ORDERS[-1]
CHANCE_FOR = {"blue": Side.HOME, "green": Side.AWAY}


class TouchlineWheelEngine(TouchlineEngine[TouchlineWheelSetup]):
    tunables = (*WheelEngine.tunables, "call_ms", "first_call_ms", "turn_ms", "drop_ms")

    def spells(self, setup: TouchlineWheelSetup) -> int:
        return setup.mini_times

    def play_spells(self, setup: TouchlineWheelSetup, calling: Calling) -> list[Event]:
        return _Match(setup, calling).play()

    def sound_play(
        self, setup: TouchlineWheelSetup, event: Mapping[str, Any] | None = None
    ) -> SoundPlay:
        return _sound_by_ratings(
            setup.home_rating, setup.away_rating, setup.passive, setup.knockout
        )

    def odds_in_play(self, setup: TouchlineWheelSetup, event: Mapping[str, Any]) -> Odds:
        if "spell" not in event:
            return WheelEngine().odds_in_play(setup, event)
        sound, lead, left = (
            self.sound_play(setup),
            lead_of(event["score"]),
            event["mini_times_left"],
        )
        if event["type"] == "calls_open":
            return sound.before_calls(left, lead, win_behind(event["barred"]))
        win = win_of(event["calls"])
        if event["type"] == "calls":
            return sound.after_calls(left, lead, win)
        if not left:
            return WheelEngine().odds_in_play(setup, event)
        if event["colour"] == "yellow" and not event["goal"]:
            black = _counts(setup).captain_black / SECTORS
            return sound.after_swings([(1, black), (-1, 1 - black)], left, lead, win)
        return sound.before_calls(left, lead, win)

    def score_with(
        self, setup: TouchlineWheelSetup, events: Events, spell: int, win: Win | None
    ) -> Json:
        _, called, *spins = (each for each in events if each.get("spell") == spell)
        if spins[0]["colour"] == "yellow":
            return dict(spins[-1]["score"])
        side = scorer_on(events[0]["sectors"][spins[0]["sector"]], win)
        return {each: goals + (each == side) for each, goals in called["score"].items()}


def scorer_on(sector: Sector, win: Win | None) -> Side | None:
    """Who scores when the ball lands there. The Captain is not the calls' to change."""
    if side := SCORES_ON.get(sector["colour"]):
        return None if win and win.clears_goals and win.side is not side else side
    chance_for = None if sector["number"] in GOALKEEPERS else CHANCE_FOR.get(sector["colour"])
    return chance_for if win and win.scores_chances and win.side is chance_for else None


def scoring_chances(counts: Counts, win: Win | None) -> tuple[float, float]:
    """The home and away sides' chances to score from a spell, in 36ths."""
    sectors = {Side.HOME: counts.black, Side.AWAY: counts.red}
    if win and win.scores_chances:
        sectors[win.side] += counts.blue - len(GOALKEEPERS)  # There are as many green as blue.
    if win and win.clears_goals:
        sectors[win.side.other] = 0
    captain = counts.captain_black / SECTORS
    return sectors[Side.HOME] + captain, sectors[Side.AWAY] + (1 - captain)


def sound_on(counts: Counts, knockout: bool = False) -> SoundPlay:
    """One solution serves a wheel whatever its number of spins."""
    chances = tuple(scoring_chances(counts, win) for win in WINS)
    return _solved(chances, float(2 * counts.home_share - 1) if knockout else 0)


@lru_cache(maxsize=64)  # a round's matches, each of which asks many times
def _sound_by_ratings(home: int, away: int, passive: int, knockout: bool) -> SoundPlay:
    return sound_on(count_sectors(home, away, passive), knockout)


@lru_cache(maxsize=512)  # about as many wheels as a full server has in play
def _solved(chances: tuple[tuple[float, float], ...], level_worth: float) -> SoundPlay:
    swings: dict[Win | None, Swings] = {
        win: [(1, home / SECTORS), (0, (SECTORS - home - away) / SECTORS), (-1, away / SECTORS)]
        for win, (home, away) in zip(WINS, chances, strict=True)
    }
    return SoundPlay([swings] * MOST_SPINS, range(MOST_SPINS + 1), level_worth)


def _counts(setup: WheelSetup) -> Counts:
    return count_sectors(setup.home_rating, setup.away_rating, setup.passive)


class _Match(WheelMatch):
    def __init__(self, setup: TouchlineWheelSetup, calling: Calling) -> None:
        super().__init__(setup, calling.draws("wheel"))
        self.pace: Pace = setup.pace
        self.calling = calling
        self.timeline = calling.timeline

    def play(self) -> list[Event]:
        spells = self.setup.mini_times
        self._kick_off(spells=spells)
        for spell in range(1, spells + 1):
            self._call(spell, left=spells - spell + 1)
            self._drop(spell, left=spells - spell)
        self.draws = self.calling.draws("decider")
        return self._finish()

    def _call(self, spell: int, left: int) -> None:
        self.calling.open(spell, mini_times_left=left)
        self.calling.close(spell)
        scoring: dict[str, list[int]] = {"home": [], "away": []}
        for at, sector in enumerate(self.sectors):
            if side := scorer_on(sector, self.calling.win):
                scoring[side].append(at)
        self.calling.show(spell, mini_times_left=left, scoring=scoring)

    def _drop(self, spell: int, left: int) -> None:
        self.draws = self.calling.draws(f"spell {spell}")
        at = self.draws.below(SECTORS)
        sector = self.sectors[at]
        side, plainly = scorer_on(sector, self.calling.win), scorer_on(sector, None)
        stage: Json = {
            "spell": spell,
            "calls": self.calling.calls,
            "effect": None if side is plainly else "scored" if side else "cleared",
            "mini_times_left": left,
            "sudden_death": False,
        }
        colour = sector["colour"]
        owner = self.counts.captain.get("owner") if colour == "yellow" else None
        goal = self._goal(Side(str(owner)) if owner else side)
        self.timeline.add("spin", self.pace.drop_ms, goal, sector=at, colour=colour, **stage)
        if colour == "yellow" and not owner:
            self._captains_spin(**stage)
