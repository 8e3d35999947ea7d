"""The run of play on the Pitch: toss, midfield, defence, shot, until the counter runs out."""

from typing import NamedTuple

from matches.engine.bars import DIE, SHOT_DIE, Bars, duels
from matches.engine.draws import Draws
from matches.engine.events import Goal, Outcome, Step, Zone
from matches.engine.setups import PitchSetup
from matches.engine.teams import Pick, Position, Side

COUNTERS = range(8, 21)
_SIDES = (Side.HOME, Side.AWAY)


class Attack(NamedTuple):
    side: Side
    outcome: Outcome
    steps: list[Step]
    goal: Goal | None = None


class RunOfPlay:
    def __init__(self, setup: PitchSetup, bars: dict[Side, Bars], draws: Draws) -> None:
        self.setup = setup
        self.bars = bars
        self.draws = draws
        self.duels = {side: duels(setup.team(side), setup.team(side.other)) for side in _SIDES}

    def attacks(self) -> list[Attack]:
        attacks, below = [], self.draws.below
        counter = self.draws.choice(COUNTERS)
        while counter:
            attack = self._attack(_SIDES[below(2)])
            attacks.append(attack)
            counter -= attack.outcome == "lost"
        return attacks

    def _attack(self, side: Side) -> Attack:
        bars = self.bars[side]
        steps = [self._duel(side, "midfield", bars.midfield)]
        if not steps[-1]["won"]:
            return Attack(side, "lost", steps)
        steps.append(self._duel(side, "defence", bars.defence))
        if not steps[-1]["won"]:
            return Attack(side, "cleared", steps)
        shooter = self.draws.choice(self.setup.team(side).forwards)
        steps.append(
            self._shot(shooter, self.setup.team(side.other).picked[Position.GOALKEEPER][0])
        )
        if not steps[-1]["won"]:
            return Attack(side, "missed", steps)
        goal = Goal(side=side.value, number=shooter.number, name=shooter.name)
        return Attack(side, "goal", steps, goal)

    def _duel(self, side: Side, zone: Zone, thousandths: int) -> Step:
        (players, opponents), below = self.duels[side][zone], self.draws.below
        player, opponent = players[below(len(players))], opponents[below(len(opponents))]
        bar = thousandths // 1000 + (below(1000) < thousandths % 1000)
        roll = 1 + below(DIE)
        return {
            "zone": zone,
            "player": player.number,
            "opponent": opponent.number,
            "roll": roll,
            "bar": bar,
            "tackle": roll == bar,
            "won": self._tackle(player, opponent) if roll == bar else roll > bar,
        }

    def _tackle(self, player: Pick, opponent: Pick) -> bool:
        edge = player.strength - opponent.strength
        if abs(edge) <= self.setup.tunables.close_tackle:
            return self.draws.chance(1, 2)
        return edge > 0

    def _shot(self, shooter: Pick, goalkeeper: Pick) -> Step:
        roll = self.draws.roll(SHOT_DIE)
        return {
            "zone": "shot",
            "player": shooter.number,
            "opponent": goalkeeper.number,
            "roll": roll,
            "bar": shooter.strength,
            "tackle": False,
            "won": shooter.strength > roll,
        }
