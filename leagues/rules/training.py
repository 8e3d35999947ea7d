"""A training focus: whom it improves, how fast, and what the coaches cost."""

from enum import StrEnum

from leagues.rules import money
from leagues.rules.players import Footballer
from matches.engine.teams import Position


class Focus(StrEnum):
    DEFENCE = "defence"
    MIDFIELD = "midfield"
    ATTACK = "attack"
    YOUTH = "youth"
    FITNESS = "fitness"


LINES = {
    Position.GOALKEEPER: Focus.DEFENCE,
    Position.DEFENDER: Focus.DEFENCE,
    Position.MIDFIELDER: Focus.MIDFIELD,
    Position.ATTACKER: Focus.ATTACK,
}
YOUNG_UNTIL = 21

COST = 8  # per cent of the division's usual gate, each match
GAIN = 0.009  # in ability, each match
LEFT_TO_LEARN = {1: 1.0, 2: 1.0, 3: 0.6, 4: 0.3, 5: 0.15}  # by skill: the best learn slowest
RECOVERY = 12  # the chance in a hundred that a player gets a point of fitness back after a match


def cost(division: int) -> int:
    return round(money.GATES[division - 1] * COST // 100, -2)


def takes_part(player: Footballer, focus: str) -> bool:
    return player.age <= YOUNG_UNTIL if focus == Focus.YOUTH else LINES[player.position] == focus


def trained(player: Footballer, focus: str) -> Footballer:
    """After one match's worth of training."""
    if player.injured_for or not takes_part(player, focus):
        return player
    return player.with_ability(player.ability + GAIN * LEFT_TO_LEARN[player.skill])
