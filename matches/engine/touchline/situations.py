"""How a plan is laid out, read and sealed.

`plan["calls"][spell - 1][lead]` has seven rows of weights for press, keep and counter. The lead is
the side's own, and one beyond those listed counts as the nearest. The rows are for: nothing barred;
the rival's keep, counter or press barred; the side's own keep, counter or press barred.
"""

import hmac
from typing import NamedTuple

from matches.engine.draws import Draws, canonical
from matches.engine.formats import Json
from matches.engine.teams import Side
from matches.engine.touchline.calls import CALLS, Call, Win, allowed_calls

ROWS = {
    side: (None, *(Win(winner, call) for winner in (side, side.other) for call in CALLS))
    for side in Side
}


class Situation(NamedTuple):
    """What a side knows when it calls."""

    side: Side
    spell: int
    lead: int  # Its own.
    last: Win | None


def weights_in(plan: Json, situation: Situation) -> list[int]:
    by_lead = plan["calls"][situation.spell - 1]
    reach = len(by_lead) // 2
    rows = by_lead[str(min(max(situation.lead, -reach), reach))]
    weights: list[int] = rows[ROWS[situation.side].index(situation.last)]
    return weights


def planned_call(plan: Json, situation: Situation, draws: Draws) -> Call:
    weights = dict(zip(CALLS, weights_in(plan, situation), strict=True))
    allowed = allowed_calls(situation.last, situation.side)
    ticket = draws.below(sum(weights[call] for call in allowed))
    for call in allowed:
        ticket -= weights[call]
        if ticket < 0:
            break
    return call


def seal_of(seed: bytes, side: str, plan: Json) -> str:
    """Keyed by the seed, so that the few likely plans cannot be tried against it."""
    return hmac.new(seed, canonical({"plan": plan, "side": side}), "sha256").hexdigest()
