"""The numbers that a side must beat on the Pitch, worked out from both sides' scores."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from matches.engine.setups import PitchSetup
from matches.engine.teams import Lines, Pick, Position, Side, Team
from matches.engine.tunables import PitchTunables

DIE = 18
SHOT_DIE = 99
ORDINARY_LINE = 10_000
ORDINARY_MORALE = 9
UNBEATABLE = 18_500  # The bar at which the chance to pass reaches zero, counting half the tackles.


class Bars(NamedTuple):
    """In thousandths. A bar of 9,400 is 10 on four rolls in ten, and 9 otherwise."""

    midfield: int
    defence: int


class Chances(NamedTuple):
    """What comes of winning one toss."""

    lost: float
    goal: float


def bars_for(setup: PitchSetup, side: Side) -> Bars:
    tunables, team, rival = setup.tunables, setup.team(side), setup.team(side.other)
    own, theirs = _lines(setup, side), _lines(setup, side.other)
    spare = len(rival.picked[Position.MIDFIELDER]) - len(team.picked[Position.MIDFIELDER])
    midfield = (
        tunables.midfield_bar
        + tunables.midfield_weight * (theirs.midfield - own.midfield) // 1000
        + tunables.spare_midfielder * spare
    )
    base = (
        tunables.defence_bar
        + tunables.defence_weight * (theirs.defence - ORDINARY_LINE) // 1000
        - tunables.attack_weight * (own.attack - ORDINARY_LINE) // 1000
    )
    spare = (len(rival.picked[Position.DEFENDER]) - 4) - (len(team.picked[Position.ATTACKER]) - 2)
    defence = base + (UNBEATABLE - base) * tunables.spare_defender * spare // 1000
    return Bars(_within_limits(midfield, tunables), _within_limits(defence, tunables))


def _lines(setup: PitchSetup, side: Side) -> Lines:
    team = setup.team(side)
    lift = (
        setup.tunables.morale_weight * (team.morale - ORDINARY_MORALE)
        + 100 * team.boost
        + (setup.tunables.home_bonus if side is Side.HOME else 0)
    )
    defence, midfield, attack = team.lines
    return Lines(defence + lift, midfield + lift, attack + lift)


def _within_limits(bar: int, tunables: PitchTunables) -> int:
    return min(max(bar, tunables.lowest_bar), tunables.highest_bar)


def duels(team: Team, rival: Team) -> dict[str, tuple[list[Pick], list[Pick]]]:
    """Who may carry the ball in each zone, and who may stand in his way."""
    return {
        "midfield": (team.picked[Position.MIDFIELDER], rival.picked[Position.MIDFIELDER]),
        "defence": (team.forwards, rival.picked[Position.DEFENDER]),
    }


def chances_for(setup: PitchSetup, side: Side) -> Chances:
    team, close = setup.team(side), setup.tunables.close_tackle
    zones = duels(team, setup.team(side.other)).values()
    midfield, defence = (
        (DIE - bar / 1000 + _tackle_chance(*zone, close)) / DIE
        for bar, zone in zip(bars_for(setup, side), zones, strict=True)
    )
    shot = sum(each.strength - 1 for each in team.forwards) / (SHOT_DIE * len(team.forwards))
    return Chances(lost=1 - midfield, goal=midfield * defence * shot)


def _tackle_chance(players: list[Pick], opponents: list[Pick], close: int) -> float:
    """He beats a clearly weaker opponent, and a close one half the time."""
    theirs = sorted([opponent.strength for opponent in opponents])
    halves = 0
    for player in players:
        halves += bisect_left(theirs, player.strength - close)
        halves += bisect_right(theirs, player.strength + close)
    return halves / 2 / (len(players) * len(theirs))
