"""A match on the Pitch: the run of play, fitted into two halves of 45 minutes."""

import itertools
from collections.abc import Iterator
from typing import Any, NamedTuple

from matches.engine.attacks import Attack, RunOfPlay
from matches.engine.bars import DIE, bars_for
from matches.engine.draws import Draws
from matches.engine.events import Event, Outcome, Timeline, leader
from matches.engine.penalties import shoot_out
from matches.engine.setups import PitchSetup
from matches.engine.teams import Side

HALF = 45
TRIES = 200

# An attack's share of the clock. Up to DAWDLE more, so the pace says little of what is to come.
BEATS: dict[Outcome, int] = {"lost": 3, "cleared": 5, "missed": 7, "goal": 11}
DAWDLE = 2


class _Story(NamedTuple):
    attacks: list[Attack]
    kicks: list[dict[str, Any]]
    winner: str | None


class PitchMatch:
    def __init__(self, setup: PitchSetup, draws: Draws) -> None:
        self.setup = setup
        self.draws = draws
        self.bars = {side: bars_for(setup, side) for side in Side}
        self.timeline = Timeline()

    def play(self) -> list[Event]:
        attacks, kicks, winner = self._by_rank() if self.setup.home_through else self._by_skill()
        first, second = self._halves(attacks)
        tunables = self.setup.tunables
        self.timeline.add("kick_off", tunables.kick_off_ms, minute=0)
        self._add_half(first, start=0)
        self.timeline.add("half_time", tunables.half_time_ms, minute=HALF)
        self._add_half(second, start=HALF)
        for kick in kicks:
            self.timeline.add("penalty", tunables.penalty_ms, minute=2 * HALF, **kick)
        shoot_out_score = {"penalties": kicks[-1]["penalties"]} if kicks else {}
        self.timeline.add("full_time", 0, minute=2 * HALF, winner=winner, **shoot_out_score)
        return self.timeline.events

    def _by_skill(self) -> _Story:
        attacks = RunOfPlay(self.setup, self.bars, self.draws).attacks()
        scorers = [attack.side for attack in attacks if attack.goal]
        winner = leader({"home": scorers.count(Side.HOME), "away": scorers.count(Side.AWAY)})
        if winner or not self.setup.knockout:
            return _Story(attacks, [], winner)
        kicks = shoot_out(self.setup, self.draws)
        return _Story(attacks, kicks, leader(kicks[-1]["penalties"]))

    def _by_rank(self) -> _Story:
        """Draw who goes through, then play the tie again and again until it ends that way."""
        home_through = self.draws.chance(*self.setup.stored["home_through"])
        winner = Side.HOME if home_through else Side.AWAY
        tries = itertools.count(1)
        while (story := self._by_skill()).winner != winner:
            if next(tries) == TRIES:
                self._shut_both_defences()
        return story

    def _shut_both_defences(self) -> None:
        """Make it a level match, which either side can win on penalties."""
        for side, bars in self.bars.items():
            self.bars[side] = bars._replace(defence=1000 * (DIE + 1))

    def _halves(self, attacks: list[Attack]) -> list[list[tuple[Attack, int]]]:
        """Each attack with its beats, parted where half of all the beats have gone."""
        beats = [BEATS[attack.outcome] + self.draws.below(DAWDLE + 1) for attack in attacks]
        total = sum(beats)
        before_the_break = sum(2 * gone <= total for gone in itertools.accumulate(beats))
        timed = list(zip(attacks, beats, strict=True))
        return [timed[:before_the_break], timed[before_the_break:]]

    def _add_half(self, timed: list[tuple[Attack, int]], start: int) -> None:
        for attack, duration, minute in on_the_clock(
            timed, start, HALF, self.setup.tunables.half_ms
        ):
            self.timeline.add("attack", duration, attack.goal, minute=minute, **told(attack))


def on_the_clock(
    timed: list[tuple[Attack, int]], start: int, minutes: int, milliseconds: int
) -> Iterator[tuple[Attack, int, int]]:
    """Share a stretch of play out by beats: each attack, its duration and the minute it ends in."""
    total, gone = sum(beats for _, beats in timed), 0
    for attack, beats in timed:
        began, gone = milliseconds * gone // total, gone + beats
        yield attack, milliseconds * gone // total - began, start + max(minutes * gone // total, 1)


def told(attack: Attack) -> dict[str, Any]:
    return {"side": str(attack.side), "outcome": attack.outcome, "steps": attack.steps}
