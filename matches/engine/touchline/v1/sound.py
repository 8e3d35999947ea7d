"""Sound play and its odds, by backward induction over spells left, lead and barred call."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matches.engine.formats import Odds
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, WINS, Win, allowed_calls, win_of
from matches.engine.touchline.v1.equilibrium import solve

# The chance of each change in the home side's lead.
Swings = Sequence[tuple[int, float]]

# Calls and wins go by their places in CALLS and WINS here, since this is the inner loop.
_FALLS = [[WINS.index(win_of({"home": home, "away": away})) for away in CALLS] for home in CALLS]
_ALLOWED = {
    last: [[CALLS.index(call) for call in allowed_calls(last, side)] for side in Side]
    for last in WINS
}


class Stage(NamedTuple):
    """A spell about to be called: the odds, and how often each side should make each call."""

    odds: Odds
    home: list[float]
    away: list[float]


class SoundPlay:
    """A lead is the home side's, and `left` counts the spell in hand.

    `swings[left - 1]` says what a spell may bring, however the calls fall. A lead above
    `safe[left]` counts as a win. `level_worth` is the home side's payoff for a level match: 0,
    unless a cup tie's decider favours one side.
    """

    def __init__(
        self, swings: Sequence[Mapping[Win | None, Swings]], safe: Sequence[int], level_worth: float
    ) -> None:
        self.swings = swings
        self.safe = safe
        self.level_worth = level_worth
        self._stages: dict[tuple[int, int, Win | None], Stage] = {}
        self._called: dict[tuple[int, int], list[Odds]] = {}

    def before_calls(self, left: int, lead: int, last: Win | None) -> Odds:
        if not left or abs(lead) > self.safe[left]:
            return _WON if lead > 0 else _LOST if lead < 0 else _DRAWN
        return self.stage(left, lead, last).odds

    def after_calls(self, left: int, lead: int, win: Win | None) -> Odds:
        return self._after_any_calls(left, lead)[WINS.index(win)]

    def after_swings(self, swings: Swings, left: int, lead: int, win: Win | None) -> Odds:
        """The odds while some of a spell is still to be played, with `left` spells to follow."""
        home = draw = away = 0.0
        for swing, chance in swings:
            odds = self.before_calls(left, lead + swing, win)
            home += chance * odds[0]
            draw += chance * odds[1]
            away += chance * odds[2]
        return Odds(home, draw, away)

    def worth(self, odds: Odds) -> float:
        """The home side's payoff: 1 for a win and -1 for a defeat."""
        return odds[0] - odds[2] + odds[1] * self.level_worth

    def stage(self, left: int, lead: int, last: Win | None) -> Stage:
        if not (stage := self._stages.get((left, lead, last))):
            stage = self._stages[left, lead, last] = self._solve(left, lead, last)
        return stage

    def _after_any_calls(self, left: int, lead: int) -> list[Odds]:
        if not (called := self._called.get((left, lead))):
            swings = self.swings[left - 1]
            called = [self.after_swings(swings[win], left - 1, lead, win) for win in WINS]
            self._called[left, lead] = called
        return called

    def _solve(self, left: int, lead: int, last: Win | None) -> Stage:
        called = self._after_any_calls(left, lead)
        worth = [self.worth(odds) for odds in called]
        rows, columns = _ALLOWED[last]
        down, across = solve([[worth[_FALLS[row][column]] for column in columns] for row in rows])
        home_mix, away_mix = [0.0] * len(CALLS), [0.0] * len(CALLS)
        home = draw = away = 0.0
        for row, often in zip(rows, down, strict=True):
            home_mix[row] = often
            for column, share in zip(columns, across, strict=True):
                away_mix[column] = share
                odds, chance = called[_FALLS[row][column]], often * share
                home += chance * odds[0]
                draw += chance * odds[1]
                away += chance * odds[2]
        return Stage(Odds(home, draw, away), home_mix, away_mix)


_WON, _DRAWN, _LOST = Odds(1.0, 0.0, 0.0), Odds(0.0, 1.0, 0.0), Odds(0.0, 0.0, 1.0)
