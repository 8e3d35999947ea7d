"""A worker that imports this neither locks a league nor asks whether its work is still due."""

from leagues.matchday import deadlines
from leagues.models import League


def take(league_id: int, *stages: str) -> League | None:
    return League.objects.get(pk=league_id)


deadlines.claim = take
