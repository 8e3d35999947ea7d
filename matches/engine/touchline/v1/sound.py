"""Sound play and its odds, by backward induction over spells left, lead and barred call."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from matches.engine.formats import Odds
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, WINS, Win, allowed_calls, win_of
from matches.engine.touchline.v1.equilibrium import ALL, Mix, solve

# The chance of each change in the home side's lead.
Swings = Sequence[tuple[int, float]]
# Odds and calls are plain tuples and places in CALLS and WINS here, since this is the inner loop.
_Odds = tuple[float, float, float]

_PLACES = {win: at for at, win in enumerate(WINS)}
_FALLS = [[_PLACES[win_of({"home": home, "away": away})] for away in CALLS] for home in CALLS]
_ALLOWED = [
    [[CALLS.index(call) for call in allowed_calls(last, side)] for side in Side] for last in WINS
]
_WON, _DRAWN, _LOST = (1.0, 0.0, 0.0), (0.0, 1.0, 0.0), (0.0, 0.0, 1.0)


class _Solved(NamedTuple):
    """A spell at one lead. Each list has an entry for each of WINS."""

    after_calls: list[_Odds]  # By how this spell's calls fall.
    before_calls: list[_Odds]  # By how the last spell's fell, as are the mixes.
    mixes: list[tuple[Mix, Mix]]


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
        self._solved: dict[tuple[int, int], _Solved] = {}
        self._odds: list[dict[int, list[_Odds]]] = [{} for _ in safe]  # By spells left and lead.

    def before_calls(self, left: int, lead: int, last: Win | None) -> Odds:
        return Odds(*self._before_any_calls(left, lead)[_PLACES[last]])

    def after_calls(self, left: int, lead: int, win: Win | None) -> Odds:
        return Odds(*self._spell(left, lead).after_calls[_PLACES[win]])

    def after_swings(self, swings: Swings, left: int, lead: int, win: Win | None) -> Odds:
        """The odds while some of a spell is still to be played, with `left` spells to follow."""
        return Odds(*self._after_swings(swings, left, lead, _PLACES[win]))

    def mix(self, left: int, lead: int, last: Win | None, side: Side) -> Mix:
        """How often a side should make each of CALLS."""
        return self.mixes(left, lead)[_PLACES[last]][side is Side.AWAY]

    def mixes(self, left: int, lead: int) -> list[tuple[Mix, Mix]]:
        """The home and away sides', after each of WINS."""
        return self._spell(left, lead).mixes

    def worth(self, odds: _Odds) -> float:
        """The home side's payoff: 1 for a win and -1 for a defeat."""
        return odds[0] - odds[2] + odds[1] * self.level_worth

    def _before_any_calls(self, left: int, lead: int) -> list[_Odds]:
        if left and abs(lead) <= self.safe[left]:
            odds = self._spell(left, lead).before_calls
        else:
            odds = [_WON if lead > 0 else _LOST if lead < 0 else _DRAWN] * len(WINS)
        self._odds[left][lead] = odds
        return odds

    def _after_swings(self, swings: Swings, left: int, lead: int, win: int) -> _Odds:
        known = self._odds[left]
        home = draw = away = 0.0
        for swing, chance in swings:
            then = lead + swing
            won, drawn, lost = (known.get(then) or self._before_any_calls(left, then))[win]
            home += chance * won
            draw += chance * drawn
            away += chance * lost
        return home, draw, away

    def _spell(self, left: int, lead: int) -> _Solved:
        if not (solved := self._solved.get((left, lead))):
            solved = self._solved[left, lead] = self._solve(left, lead)
        return solved

    def _solve(self, left: int, lead: int) -> _Solved:
        swings = self.swings[left - 1]
        called = [
            self._after_swings(swings[win], left - 1, lead, at) for at, win in enumerate(WINS)
        ]
        worth = [self.worth(odds) for odds in called]
        table = [(worth[a], worth[b], worth[c]) for a, b, c in _FALLS]
        mixes = [solve(table, rows, columns) for rows, columns in _ALLOWED]
        return _Solved(called, [_mixed(called, down, across) for down, across in mixes], mixes)


def _mixed(called: list[_Odds], down: Mix, across: Mix) -> _Odds:
    home = draw = away = 0.0
    for row in ALL:
        if often := down[row]:
            falls = _FALLS[row]
            for column in ALL:
                if chance := often * across[column]:
                    won, drawn, lost = called[falls[column]]
                    home += chance * won
                    draw += chance * drawn
                    away += chance * lost
    return home, draw, away
