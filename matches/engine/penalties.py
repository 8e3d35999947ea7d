"""The shoot-out: five kicks each, then pairs of kicks until one side leads."""

import itertools
from typing import Any

from matches.engine.draws import Draws
from matches.engine.events import Score
from matches.engine.setups import PitchSetup
from matches.engine.teams import Side

KICKS = 5


def shoot_out(setup: PitchSetup, draws: Draws) -> list[dict[str, Any]]:
    """The details of each kick. Home kicks first, and the strongest players step up first."""
    kicks: list[dict[str, Any]] = []
    taken, penalties = Score(home=0, away=0), Score(home=0, away=0)
    turns = itertools.cycle(Side)
    while not _decided(taken, penalties):
        side = next(turns)
        takers = sorted(setup.team(side).players, key=lambda each: (-each.strength, -each.number))
        taker = takers[taken[side.value] % len(takers)]
        scored = draws.chance(setup.tunables.penalty_chance, 1000)
        taken, penalties = _add(taken, side, 1), _add(penalties, side, scored)
        kick = {"side": side.value, "player": taker.number, "scored": scored}
        kicks.append(kick | {"taken": taken, "penalties": penalties})
    return kicks


def home_chance(taken: Score, penalties: Score, scoring: float) -> float:
    """The home side's chance to win a shoot-out from here."""
    home_left, away_left = _kicks_left(taken)
    leads = {penalties["home"] - penalties["away"]: 1.0}
    for step in [1] * home_left + [-1] * away_left:
        leads = {
            lead: leads.get(lead, 0) * (1 - scoring) + leads.get(lead - step, 0) * scoring
            for lead in range(min(leads) - 1, max(leads) + 2)
        }
    return sum(chance for lead, chance in leads.items() if lead > 0) + leads.get(0, 0) / 2


def _decided(taken: Score, penalties: Score) -> bool:
    home_left, away_left = _kicks_left(taken)
    lead = penalties["home"] - penalties["away"]
    return lead > away_left or -lead > home_left


def _kicks_left(taken: Score) -> tuple[int, int]:
    each = max(KICKS, taken["home"])
    return each - taken["home"], each - taken["away"]


def _add(tally: Score, side: Side, count: int) -> Score:
    added = tally.copy()
    added[side.value] += count
    return added
