"""A worker that imports this raises in each task of a league whose switch is on."""

from benchmarks.faults.switches import failure_switch
from leagues.matchday import deadlines
from leagues.models import League

_claim = deadlines.claim


def claim(league_id: int, *stages: str) -> League | None:
    if failure_switch(league_id).exists():
        raise RuntimeError("this league's tasks are switched to fail")
    return _claim(league_id, *stages)


deadlines.claim = claim
