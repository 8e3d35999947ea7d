"""One spell on the Pitch: the bars that the calls leave, and what may come of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from matches.engine.attacks import COUNTERS
from matches.engine.bars import DIE, SHOT_DIE, Bars, Chances, bars_for, chances_for
from matches.engine.setups import PitchSetup
from matches.engine.teams import Side, Team
from matches.engine.touchline.calls import WINS, Win
from matches.engine.touchline.setups import TouchlinePitchSetup
from matches.engine.touchline.v1.elevens import SPELLS
from matches.engine.touchline.v1.sound import Swings

# The odds count a spell with more goals, or a wider margin, as having this many.
MOST_GOALS, WIDEST_SWING = 8, 4


class Rates(NamedTuple):
    """Out of one toss for each side: the goals of each, and the balls lost in midfield."""

    home: float
    away: float
    lost: float


class Spell:
    def __init__(self, setup: TouchlinePitchSetup, teams: Mapping[Side, Team]) -> None:
        home, away = teams[Side.HOME], teams[Side.AWAY]
        if setup.handicap:
            half = setup.handicap // 2
            home = replace(home, boost=home.boost + setup.handicap - half)
            away = replace(away, boost=away.boost - half)
        self.setup = PitchSetup(home, away, tunables=setup.tunables)
        self.tunables = setup.spell_tunables
        self.plain = {side: bars_for(self.setup, side) for side in Side}

    def bars(self, side: Side, win: Win | None) -> Bars:
        """A winning call may take a defence bar past its usual limits, but not off the die."""
        bar = self.plain[side].defence
        if win and win.side is side and win.scores_chances:
            bar -= self.tunables.chances_shift
        if win and win.side is not side and win.clears_goals:
            bar += self.tunables.clearing_shift
        return Bars(self.plain[side].midfield, min(max(bar, 1000), 1000 * DIE))

    def rates(self) -> tuple[Rates, ...]:
        """For each of WINS."""
        chances = {side: chances_for(self.setup, side) for side in Side}
        home, away = (self._goal_by_bar(*each) for each in chances.items())
        lost = sum(each.lost for each in chances.values())
        return tuple(Rates(*each, lost) for each in zip(home, away, strict=True))

    def _goal_by_bar(self, side: Side, chances: Chances) -> list[float]:
        forwards = self.setup.team(side).forwards
        shot = sum(each.strength - 1 for each in forwards) / (SHOT_DIE * len(forwards))
        # Each point off the bar lets one more face of the die through to a shot.
        a_point = (1 - chances.lost) * shot / DIE
        plain = self.plain[side].defence
        return [
            max(chances.goal + a_point * (plain - self.bars(side, win).defence) / 1000, 0)
            for win in WINS
        ]


def _shares() -> dict[int, float]:
    """The chance of each share of the counter that one spell may get."""
    shares: dict[int, float] = {}
    for counter in COUNTERS:
        each, spare = divmod(counter, SPELLS)
        for share, spells in ((each, SPELLS - spare), (each + 1, spare)):
            shares[share] = shares.get(share, 0) + spells / (SPELLS * len(COUNTERS))
    return shares


_SHARES = _shares()


def swings(rates: Rates, time_left: float = 1) -> Swings:
    """The counter is hidden, so each spell is taken on its own and the clock stands in for it."""
    scoring = rates.home + rates.away
    if not (to_come := scoring * time_left):
        return [(0, 1.0)]
    goal_first, home_share = to_come / (to_come + rates.lost), rates.home / scoring
    # Neither `**` nor `sum`, whose last digits differ between machines and could tip a close game.
    found, untold = [0.0] * (2 * WIDEST_SWING + 1), 1.0
    by_goals, home_goals, away_share = _goals_in_a_spell(goal_first), [1.0], 1 - home_share
    for goals, places in enumerate(_PLACES):
        chance = by_goals[goals] if goals < MOST_GOALS else max(untold, 0)
        untold -= chance
        one_fewer = 0.0
        for home, often in enumerate(home_goals):
            found[places[home]] += chance * often
            home_goals[home] = often * away_share + one_fewer * home_share
            one_fewer = often
        home_goals.append(one_fewer * home_share)
    return list(enumerate(found, -WIDEST_SWING))


def _goals_in_a_spell(goal_first: float) -> list[float]:
    """The chance of each number of goals below MOST_GOALS, over all shares of the counter."""
    steps, found = [goal_first / (goals + 1) for goals in range(MOST_GOALS)], [0.0] * MOST_GOALS
    for share, often in _SHARES.items():
        for _ in range(share):
            often *= 1 - goal_first
        for goals, step in enumerate(steps):
            found[goals] += often
            often = often * step * (share + goals)
    return found


# Where a spell counts among the swings, by its goals and by the home side's goals.
_PLACES = [
    [
        min(max(2 * home - goals, -WIDEST_SWING), WIDEST_SWING) + WIDEST_SWING
        for home in range(goals + 1)
    ]
    for goals in range(MOST_GOALS + 1)
]
